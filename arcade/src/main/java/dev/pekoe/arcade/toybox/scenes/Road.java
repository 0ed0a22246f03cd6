package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.ArrayList;
import java.util.List;

/** Stretches of hills, each followed by a rope bridge. All but the last two start with a truck. */
final class Road {
  private static final double LEVEL = -3.5 * BOX;
  private static final double FLAT = 7 * BOX;
  private static final double HILLS = 14 * BOX;
  private static final int PLANKS = 16;
  private static final double PLANK = 0.75 * BOX;
  private static final double SAG = 0.45 * BOX;
  private static final double STRETCH = FLAT + HILLS + PLANKS * PLANK;

  private Road() {}

  static void build(World world, int trucks) {
    int stretches = trucks + 2;
    new Room(stretches * STRETCH + 2 * FLAT, 12 * BOX).build(world);
    for (int i = 0; i < stretches; i++) {
      double left = i * STRETCH;
      land(world, left, FLAT + HILLS, (0.8 + 0.25 * (i % 3)) * BOX);
      bridge(world, left + FLAT + HILLS);
      if (i < trucks) {
        Truck.spawn(world, left + FLAT / 2, LEVEL, i);
      }
    }
    land(world, stretches * STRETCH, 2 * FLAT, 0);
  }

  private static void land(World world, double left, double width, double hillHeight) {
    List<Position> line =
        new ArrayList<>(List.of(new Position(left, 0), new Position(left, LEVEL)));
    for (double along = FLAT; along <= width; along += BOX / 2) {
      double share = (along - FLAT) / HILLS;
      double rise = (1 - Maths.cos(2 * Maths.TAU * share)) / 2 * (1.2 - 0.7 * share);
      line.add(new Position(left + along, LEVEL - hillHeight * rise));
    }
    line.add(new Position(left + width, 0));
    Room.hill(world, line, 1);
  }

  private static void bridge(World world, double left) {
    Entity last = null;
    Position from = knot(left, 0);
    for (int i = 1; i <= PLANKS; i++) {
      Position to = knot(left, i);
      double x = to.x() - from.x();
      double y = to.y() - from.y();
      // The ends are round and clear of the banks, so that a plank turns freely.
      Entity plank =
          new Toy(Toy.Kind.PLANK, i)
              .spawn(
                  world,
                  from.x() + x / 2,
                  from.y() + y / 2,
                  Maths.atan2(y, x),
                  6,
                  new ShapeCollider(Shape.capsule(Maths.length(x, y) - 2, 12)));
      Joints.hinge(world, last, plank, from.x(), from.y());
      if (i == PLANKS) {
        Joints.hinge(world, null, plank, to.x(), to.y());
      }
      last = plank;
      from = to;
    }
  }

  private static Position knot(double left, int index) {
    return new Position(
        left + index * PLANK, LEVEL + 6 + SAG * Maths.sin(Math.PI * index / PLANKS));
  }
}
