package dev.pekoe.bench;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.View;
import dev.pekoe.lights.Light;
import dev.pekoe.lights.Lighting;
import dev.pekoe.lights.SolidShadows;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * Twenty lights that circle among pillars, in one view, or in two at different places and zooms.
 * lights.js draws the picture of one view by hand.
 */
final class LightsGame implements Game {
  private static final Option VIEWS = new Option("views", 1, 2, 1);
  private static final Option LIT = new Option("lit", 0, 1, 1);
  private static final int[] COLORS = {0xff9040, 0x4090ff, 0x60e070, 0xe060d0};
  private static final Lighting NIGHT = new Lighting(0x202030).shadows(new SolidShadows()).depth(4);

  @Override
  public GameInfo info() {
    return new GameInfo("lights", "Lights").option(VIEWS).option(LIT);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Tileset tiles = Tileset.of("assets/tiles.png", 16, 16, 8);
    List<Cell> cells =
        List.of(Cell.of(tiles.tile(0)), Cell.of(tiles.tile(1)), Cell.of(tiles.tile(4)));
    Terrain.install(
        world,
        TileMap.of(
            MapLayer.ofCells("ground", 16, 80, 45, (x, y) -> cells.get((x + y) % 2)),
            MapLayer.ofCells(
                "walls",
                16,
                80,
                45,
                (x, y) -> x % 8 >= 6 && y % 6 >= 4 ? cells.get(2) : Cell.EMPTY)));
    Collisions.addTiles(world, LayerShapes.of(world, "walls"), new Solid());
    for (int i = 0; i < 20; i++) {
      int number = i;
      Entity lamp = world.spawn(placeOf(i, 0), Light.point(200, COLORS[i % 4]));
      systems.add("lamp " + i, current -> current.set(lamp, placeOf(number, current.tick())));
    }
  }

  /** Each goes round an open crossing. */
  private static Position placeOf(int lamp, int tick) {
    int row = lamp / 5;
    double angle = tick / 20.0 + lamp;
    return new Position(
        48 + 256 * (lamp % 5) + 128 * (row % 2) + 40 * Maths.cos(angle),
        32 + 192 * row + 28 * Maths.sin(angle));
  }

  @Override
  public void draw(World world, Graphics graphics) {
    if (VIEWS.in(world) == 1) {
      drawScene(world, graphics);
      return;
    }
    for (View half : View.columns(2, 1280, 720)) {
      Camera camera = half.id() == 0 ? new Camera(320, 360, 1) : new Camera(960, 360, 1.5);
      graphics.view(half, camera, () -> drawScene(world, graphics));
    }
  }

  private static void drawScene(World world, Graphics graphics) {
    Terrain.of(world).draw(graphics);
    if (LIT.in(world) == 1) {
      NIGHT.draw(world, graphics);
    }
  }
}
