package dev.pekoe.bench;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.SlideColumns;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/**
 * Boxes that run, turn at walls and hop in a room of 100 by 100 tiles. A larger map has more such
 * rooms, which are empty. The peer's side has the same map and rules.
 */
final class TileScene {
  private static final int CELL = 16;

  private final World world = new World(0, 60);
  private final Schedule systems =
      new Schedule()
          .add("steer", TileScene::steer)
          .add("move", Motion::move)
          .add("collide", Collisions::detect)
          .add("slide", Response::slide);

  TileScene(int side) {
    Cell wall = Cell.of(1);
    MapLayer layer =
        MapLayer.ofCells(
            "walls", CELL, side, side, (column, row) -> isWall(column, row) ? wall : Cell.EMPTY);
    Collisions.install(world);
    Terrain.install(world, TileMap.of(layer));
    Collisions.addTiles(world, LayerShapes.of(world, "walls"), new Solid());
    for (int i = 0; i < 1000; i++) {
      int row = i / 50;
      world.spawn(
          new Position(40 + 30 * (i % 50), 24 + 80 * row),
          new Velocity(i % 2 == 1 ? 90 : -90, 0),
          new Collider(12, 12),
          new CollisionLayers(2, CollisionLayers.DEFAULT),
          new Slide());
    }
  }

  private static boolean isWall(int column, int row) {
    return column % 99 == 0
        || row % 99 == 0
        || (row % 5 == 4 && (column + 3 * row) % 11 < 7)
        || (row % 5 == 3 && (column + row) % 23 == 0);
  }

  private static void steer(World world) {
    for (Table table : world.query(Velocity.class, Slide.class).tables()) {
      VelocityColumns velocity = VelocityColumns.of(table);
      SlideColumns sides = SlideColumns.of(table);
      for (int row = 0; row < table.size(); row++) {
        velocity.dx[row] =
            sides.blockedLeft[row] ? 90 : sides.blockedRight[row] ? -90 : velocity.dx[row];
        boolean hops = sides.blockedDown[row] && (world.tick() + row) % 60 == 0;
        velocity.dy[row] = (hops ? -400 : velocity.dy[row]) + 900 * world.dt();
      }
    }
  }

  void tick() {
    systems.tick(world);
  }

  /** How many bodies are still in the room. */
  int held() {
    int[] count = {0};
    world
        .query(Position.class)
        .forEach(
            (body, at) -> {
              if (Math.min(at.x(), at.y()) > CELL && Math.max(at.x(), at.y()) < 99 * CELL) {
                count[0]++;
              }
            });
    return count[0];
  }
}
