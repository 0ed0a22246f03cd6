package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.View;
import dev.pekoe.lights.Light;
import dev.pekoe.lights.Lighting;
import dev.pekoe.lights.ShadowCaster;
import dev.pekoe.lights.SolidShadows;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Physics;
import java.util.List;

/** Drawing maps, views and lights. */
final class ViewFeatures {
  private static final Tileset TILES = Tileset.of(DrawingFeatures.TILES, 16, 16, 8);
  private static final Lighting NIGHT = new Lighting(0x202030);
  private static final Light LAMP = Light.point(150, 0xffc080);

  private ViewFeatures() {}

  static List<Feature> all() {
    return List.of(
        constant("draw.map", 6400, "cells", ViewFeatures::map),
        constant("draw.changingMap", 6400, "cells", ViewFeatures::changingMap),
        constant("draw.minimap", 2500, "cells", ViewFeatures::minimap),
        linear("draw.views", 1, "views", ViewFeatures::views),
        linear("draw.lights", 3, "lights", ViewFeatures::lights),
        linear("draw.shadows", 10, "solids in view", ViewFeatures::shadows),
        constant(
            "draw.lightsInLargeWorld",
            1000,
            "solids in the world",
            ViewFeatures::lightsInLargeWorld),
        constant("draw.lightsOnLargeMap", 6400, "cells", ViewFeatures::lightsOnLargeMap),
        constant("draw.bodyShadows", 100, "bodies in the world", ViewFeatures::bodyShadows));
  }

  private static Terrain map(Workload load) {
    int side = MapFeatures.sideOf(load);
    Cell wall = Cell.of(TILES.tile(4));
    Terrain terrain =
        Terrain.install(
            load.world(),
            TileMap.of(
                MapLayer.ofCells(
                    "walls",
                    16,
                    side,
                    side,
                    (x, y) -> x % 8 > 5 && y % 6 > 3 ? wall : Cell.EMPTY)));
    load.drawing = terrain::draw;
    return terrain;
  }

  private static void changingMap(Workload load) {
    Terrain terrain = map(load);
    load.run(
        world ->
            terrain.set(
                terrain.map().layer("walls"),
                world.random().nextInt(80),
                world.random().nextInt(45),
                Cell.of(TILES.tile(world.tick() % 8))));
  }

  /** The whole map in a small view, while one cell changes in each tick. */
  private static void minimap(Workload load) {
    Terrain terrain = map(load);
    View corner = new View(1, 0, 0, 200, 200);
    Camera whole = corner.fit(0, 0, terrain.map().width(), terrain.map().height());
    load.run(
        world ->
            terrain.set(terrain.map().layer("walls"), 0, 0, Cell.of(TILES.tile(world.tick() % 8))));
    load.drawing = graphics -> graphics.view(corner, whole, () -> terrain.draw(graphics));
  }

  private static void views(Workload load) {
    for (int i = 0; i < 50; i++) {
      load.world().spawn(load.placeOnScreen(), new Sprite(DrawingFeatures.SPRITE));
    }
    load.drawing =
        graphics -> {
          for (int i = 0; i < load.n; i++) {
            int row = i / 10;
            View view = new View(0, 128 * (i % 10), 72 * row, 128, 72);
            graphics.view(view, view.fit(0, 0, 1280, 720), graphics::sprites);
          }
        };
  }

  private static void light(Workload load, int lamps, ShadowCaster caster) {
    for (int i = 0; i < lamps; i++) {
      load.world().spawn(new Position(load.between(0, 400), load.between(0, 400)), LAMP);
    }
    Lighting lighting = NIGHT.shadows(caster);
    load.drawing = graphics -> lighting.draw(load.world(), graphics);
  }

  private static void lights(Workload load) {
    Collisions.addTiles(load.world(), LayerShapes.of(withMap(load), "walls"), new Solid());
    light(load, load.n, new SolidShadows());
  }

  private static World withMap(Workload load) {
    Terrain.install(
        load.world(),
        TileMap.of(
            MapLayer.ofCells(
                "walls", 16, 80, 45, (x, y) -> x % 8 > 5 && y % 6 > 3 ? Cell.of(1) : Cell.EMPTY)));
    return load.world();
  }

  private static void shadows(Workload load) {
    load.spawn(i -> List.of(load.placeOnScreen(), new Collider(8, 8), new Solid()));
    light(load, 10, new SolidShadows());
  }

  private static void lightsInLargeWorld(Workload load) {
    load.spawn(i -> List.of(load.place(), new Collider(8, 8), new Solid()));
    light(load, 10, new SolidShadows());
  }

  private static void lightsOnLargeMap(Workload load) {
    map(load);
    Collisions.addTiles(load.world(), LayerShapes.of(load.world(), "walls"), new Solid());
    light(load, 10, new SolidShadows());
  }

  private static void bodyShadows(Workload load) {
    PhysicsFeatures.shelves(load);
    light(load, 10, Physics.shadows());
    load.settling = 40;
  }
}
