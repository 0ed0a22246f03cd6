package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;

/**
 * A street of stacked houses, and a ball on a chain that is let go once they have gone to sleep.
 */
final class Town {
  /** Marks the joint that holds the ball back. */
  record Latch() implements Component {}

  private static final int RELEASE = 150; // ticks
  private static final double FIRST_HOUSE = 12.5 * BOX;
  private static final double PLOT = 2.6 * BOX;
  private static final double PIVOT_X = 11.5 * BOX;
  private static final double PIVOT_Y = -12.6 * BOX;
  private static final int LINKS = 11;
  private static final double LINK = 0.8 * BOX;
  private static final double BALL = 1.1 * BOX;
  private static final double RAISED = Math.PI - 0.2; // the chain's direction

  private Town() {}

  static void build(World world, int houses) {
    Room.around(world, FIRST_HOUSE + houses * PLOT, 14 * BOX);
    for (int i = 0; i < houses; i++) {
      house(world, FIRST_HOUSE + i * PLOT, 3 + (i * 3 + 2) % 4, i);
    }
    double x = Maths.cos(RAISED);
    double y = Maths.sin(RAISED);
    Entity last = null;
    for (int i = 0; i < LINKS; i++) {
      double along = (i + 0.5) * LINK;
      Entity link =
          new Toy(Toy.Kind.LINK, i)
              .spawn(
                  world,
                  PIVOT_X + x * along,
                  PIVOT_Y + y * along,
                  RAISED,
                  12,
                  new ShapeCollider(Shape.capsule(LINK + 8, 14)));
      Joints.hinge(world, last, link, PIVOT_X + x * i * LINK, PIVOT_Y + y * i * LINK);
      last = link;
    }
    double end = LINKS * LINK;
    double ballX = PIVOT_X + x * (end + BALL);
    double ballY = PIVOT_Y + y * (end + BALL);
    Entity ball =
        new Toy(Toy.Kind.WRECKER, 0).spawn(world, ballX, ballY, 0, 12, new CircleCollider(BALL));
    Joints.hinge(world, last, ball, PIVOT_X + x * end, PIVOT_Y + y * end);
    Joints.hinge(world, null, ball, ballX, ballY, new Latch());
  }

  static void releaseBall(World world, int age) {
    if (age == RELEASE) {
      world.despawnAll(world.query(Latch.class));
    }
  }

  /** Each floor is two blocks with a board on them. */
  private static void house(World world, double x, int floors, int variety) {
    double wall = 0.85 * BOX;
    double board = 0.25 * BOX;
    double y = 0;
    for (int floor = 0; floor < floors; floor++) {
      for (int side = -1; side <= 1; side += 2) {
        new Toy(Toy.Kind.STOREY, variety)
            .spawn(world, x + side * (wall / 2 + 2), y - BOX / 2, 0, 1, new Collider(wall, BOX));
      }
      new Toy(Toy.Kind.PLANK, floor)
          .spawn(world, x, y - BOX - board / 2, 0, 1, new Collider(2 * BOX, board));
      y -= BOX + board;
    }
    new Toy(Toy.Kind.ROOF, variety)
        .spawn(
            world,
            x,
            y - BOX / 3,
            0,
            1,
            new ShapeCollider(Shape.polygon(-BOX, BOX / 3, 0, -2 * BOX / 3, BOX, BOX / 3)));
  }
}
