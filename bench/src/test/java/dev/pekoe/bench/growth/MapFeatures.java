package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.PathFinder;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.platformer.CornerCorrection;
import dev.pekoe.platformer.Dash;
import dev.pekoe.platformer.Gravity;
import dev.pekoe.platformer.Intent;
import dev.pekoe.platformer.Jump;
import dev.pekoe.platformer.Platformer;
import dev.pekoe.platformer.Pushable;
import dev.pekoe.platformer.Run;
import dev.pekoe.platformer.WallJump;
import dev.pekoe.platformer.WallSlide;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** Tile maps, platformer characters on them, and paths across them. */
final class MapFeatures {
  private static final Cell WALL = Cell.of(1);

  private MapFeatures() {}

  static List<Feature> all() {
    return List.of(
        constant("maps.change", 2500, "cells", MapFeatures::change),
        constant("maps.enter", 2500, "cells", MapFeatures::enter),
        linear("maps.objects", 30, "objects looked up", MapFeatures::lookUpObjects),
        linear("maps.spawn", 100, "objects", MapFeatures::spawnObjects),
        constant("tiles.largeMap", 2500, "cells", load -> runners(load, sideOf(load), 20)),
        linear(
            "platformer.runners",
            20,
            "characters",
            load -> runners(load, Maths.floor(load.side / 5), load.n)),
        linear("platformer.crates", 5, "characters with crates", MapFeatures::crates),
        constant("paths.seekers", 2, "seekers of one goal", load -> seekers(load, false)),
        constant("paths.seekersShutOut", 2, "seekers of one goal", load -> seekers(load, true)),
        constant("paths.walledIn", 2500, "cells", MapFeatures::walledIn),
        linear("paths.open", 5, "cells of path", load -> acrossOpenGround(load, finder -> finder)),
        linear(
            "paths.openDiagonal",
            5,
            "cells of path",
            load -> acrossOpenGround(load, PathFinder::withDiagonals)),
        linear(
            "paths.openDiagonalCost",
            5,
            "cells of path",
            load -> acrossOpenGround(load, finder -> finder.withDiagonals(1.4))),
        constant("paths.flowField", 2, "seekers of one goal", MapFeatures::flowField));
  }

  /** The side of a square map of n cells. */
  static int sideOf(Workload load) {
    return Maths.round(Math.sqrt(load.n));
  }

  private static LayerShapes install(Workload load, int side, MapLayer.Filling filling) {
    Terrain.install(load.world(), TileMap.of(MapLayer.ofCells("walls", 16, side, side, filling)));
    return LayerShapes.of(load.world(), "walls");
  }

  private static Position middle(int column, int row) {
    return new Position(16 * column + 8, 16 * row + 8);
  }

  private static void change(Workload load) {
    int side = sideOf(load);
    LayerShapes shapes = install(load, side, (x, y) -> (x + y) % 3 == 0 ? WALL : Cell.EMPTY);
    Terrain terrain = Terrain.of(load.world());
    Rng random = load.world().random();
    load.repeat(
        5,
        () -> {
          terrain.set(
              terrain.map().layer("walls"), random.nextInt(side), random.nextInt(side), WALL);
          load.sum += shapes.shapesAt(0, 0).size();
        });
    load.run(world -> load.sum += world.snapshot().tick() + world.hash().length());
  }

  /** Goes back and forth between two rooms. */
  private static void enter(Workload load) {
    int side = sideOf(load);
    LayerShapes shapes = install(load, side, (x, y) -> (x + y) % 3 == 0 ? WALL : Cell.EMPTY);
    List<TileMap> rooms =
        List.of(
            Terrain.of(load.world()).map(),
            TileMap.of(MapLayer.ofCells("walls", 16, side, side, (x, y) -> WALL)));
    load.run(
        world -> {
          Terrain.of(world).enter(rooms.get(world.tick() % 2));
          load.sum += shapes.shapesAt(0, 0).size();
        });
  }

  private static TileMap mapOfObjects(Workload load) {
    List<MapObject> objects = new ArrayList<>();
    for (int i = 0; i < load.n; i++) {
      objects.add(MapObject.box(load.between(0, 999), 0, 8, 8).ofType("door").named("door " + i));
    }
    return TileMap.of(MapLayer.ofObjects("things", objects));
  }

  private static void lookUpObjects(Workload load) {
    TileMap map = mapOfObjects(load);
    load.run(
        world -> map.objects("door").forEach(door -> load.sum += map.object(door.name()).width()));
  }

  private static void spawnObjects(Workload load) {
    Terrain terrain = Terrain.install(load.world(), mapOfObjects(load));
    load.run(
        world -> world.despawnAll(world.query(Position.class)),
        world -> terrain.spawn("door", new Solid()));
  }

  /** Characters that run and jump on floors with low walls. */
  private static List<Entity> runners(Workload load, int side, int count) {
    World world = load.world();
    Collisions.addTiles(
        world,
        install(
            load,
            side,
            (x, y) ->
                y % 4 == 3 || x == 0 || x == side - 1 || (x % 8 == 0 && y % 4 == 2)
                    ? WALL
                    : Cell.EMPTY),
        new Solid());
    List<Entity> runners = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Position at =
          middle(1 + world.random().nextInt(side - 2), 1 + 4 * world.random().nextInt(side / 4));
      runners.add(
          Platformer.spawn(
              world,
              at,
              8,
              12,
              new Gravity(),
              new Run(),
              new Jump(),
              new WallSlide(),
              new WallJump(),
              new Dash(),
              new CornerCorrection()));
    }
    load.run(
        current -> {
          for (Entity runner : runners) {
            int beat = current.tick() + runner.index();
            current.set(
                runner, new Intent(beat % 120 < 60 ? 1 : -1, 0, beat % 40 < 10, beat % 90 == 0));
          }
        });
    Platformer.addTo(load.systems());
    load.settling = 15;
    return runners;
  }

  private static void crates(Workload load) {
    World world = load.world();
    for (Entity runner : runners(load, Maths.floor(load.side / 5), load.n)) {
      Position at = world.get(runner, Position.class);
      Platformer.spawn(
          world,
          new Position(at.x(), at.y() - 14),
          10,
          10,
          new Gravity(),
          new Solid(),
          new Pushable());
    }
  }

  private static void seekers(Workload load, boolean shutOut) {
    chase(load, shutOut, (finder, goal) -> at -> finder.find(at, goal).size());
  }

  private static void flowField(Workload load) {
    chase(load, false, (finder, goal) -> finder.towards(goal)::cost);
  }

  /** Each seeker asks the way in each tick, among pillars. The goal moves every tenth tick. */
  private static void chase(
      Workload load,
      boolean shutOut,
      BiFunction<PathFinder, Position, ToDoubleFunction<Position>> asking) {
    LayerShapes walls =
        install(
            load,
            64,
            (x, y) -> (x % 4 == 2 && y % 4 > 1) || (shutOut && y == 50) ? WALL : Cell.EMPTY);
    PathFinder finder = PathFinder.of(walls).withDiagonals();
    load.spawn(i -> List.of(new Position(load.between(0, 1024), load.between(0, 780))));
    load.run(
        world -> {
          ToDoubleFunction<Position> ask = asking.apply(finder, middle(world.tick() / 10 % 64, 60));
          world.query(Position.class).forEach((seeker, at) -> load.sum += ask.applyAsDouble(at));
        });
    // A sample then covers a whole stay of the goal.
    load.step =
        session -> {
          for (int i = 0; i < 10; i++) {
            session.systems().tick(session.world());
          }
        };
    load.settling = 1;
  }

  private static void walledIn(Workload load) {
    LayerShapes walls =
        install(
            load,
            sideOf(load),
            (x, y) -> Math.max(Math.abs(x - 20), Math.abs(y - 20)) == 1 ? WALL : Cell.EMPTY);
    load.run(world -> load.sum += PathFinder.of(walls).find(middle(0, 0), middle(20, 20)).size());
  }

  /** The ends change in each tick, so that no search is a repeat of the last. */
  private static void acrossOpenGround(Workload load, UnaryOperator<PathFinder> kind) {
    PathFinder straight = PathFinder.of(install(load, load.n + 64, (x, y) -> Cell.EMPTY));
    PathFinder finder = kind.apply(straight);
    load.run(
        world -> {
          int x = world.random().nextInt(64);
          int y = world.random().nextInt(64);
          load.sum += finder.find(middle(x, y), middle(x + load.n, y + load.n / 2)).size();
        });
  }
}
