package dev.pekoe.arcade.toybox.scenes;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;

/**
 * The closed room of a scene. Its left wall is at x = 0 and its floor at y = 0, so heights are
 * negative.
 *
 * @param height how much of it is on show. The ceiling is twice as high, to leave room for throws
 */
public record Room(double width, double height) implements State {
  /** The width over the height of the part of the screen that shows a room. */
  public static final double ASPECT = 2;

  private static final double WALL = 4 * Scene.BOX;

  /** Builds the smallest room of the screen's shape that holds a width and a height. */
  static Room around(World world, double width, double height) {
    double across = Math.max(Math.max(width, height * ASPECT), 20 * Scene.BOX);
    return new Room(across, across / ASPECT).build(world);
  }

  Room build(World world) {
    world.setState(this);
    wall(world, width / 2, WALL / 2, width + 2 * WALL, WALL);
    wall(world, width / 2, -2 * height - WALL / 2, width + 2 * WALL, WALL);
    wall(world, -WALL / 2, -height, WALL, 2 * height);
    wall(world, width + WALL / 2, -height, WALL, 2 * height);
    return this;
  }

  /** Spawns ground along a line of points, from left to right. */
  static void hill(World world, List<Position> line, int variety) {
    world.spawn(
        new Toy(Toy.Kind.HILL, variety),
        new Position(0, 0),
        new ShapeCollider(Shape.chain(line)),
        new Solid());
  }

  private static void wall(World world, double x, double y, double width, double height) {
    world.spawn(new Position(x, y), new Collider(width, height), new Solid());
  }
}
