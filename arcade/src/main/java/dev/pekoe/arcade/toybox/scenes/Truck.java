package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import dev.pekoe.physics.Spring;
import java.util.List;

/** The body of a truck, which drives itself from one end of the road to the other and back. */
public record Truck(Entity rearAxle, Entity frontAxle) implements Component {
  private static final double WHEEL = 25;
  private static final double WHEEL_SPEED = 11; // radians a second
  private static final double LOAD = BOX / 2;
  private static final double TURNS_AT = 6 * BOX; // from a wall

  /** The bed, the tailgate and the cab. */
  private static final ShapeCollider OUTLINE =
      new ShapeCollider(
          Shape.box(200, 20).withDensity(2),
          Shape.box(10, 50).at(-95, -35),
          Shape.polygon(24, -10, 24, -74, 70, -74, 100, -38, 100, -10).withDensity(0.3));

  static void spawn(World world, double x, double ground, int variety) {
    double y = ground - 2 * WHEEL;
    Entity body = new Toy(Toy.Kind.TRUCK, variety).spawn(world, x, y, 0, 1, OUTLINE);
    world.add(
        body, new Truck(axle(world, body, x - 62, ground), axle(world, body, x + 62, ground)));
    for (int i = 0; i < 12; i++) {
      int row = i / 4;
      new Toy(Toy.Kind.BRICK, 1 + i + row)
          .spawn(
              world,
              x - 74 + i % 4 * (LOAD + 3),
              y - 10 - (row + 0.5) * LOAD,
              0,
              0.4,
              new Collider(LOAD, LOAD));
    }
  }

  static void turnAtTheEnds(World world) {
    double width = world.state(Room.class).width();
    for (Table table : world.query(Truck.class, Position.class).tables()) {
      double[] x = PositionColumns.of(table).x;
      for (int row = 0; row < table.size(); row++) {
        if (x[row] < TURNS_AT || x[row] > width - TURNS_AT) {
          world.get(table.entity(row), Truck.class).drive(world, x[row] < TURNS_AT ? 1 : -1);
        }
      }
    }
  }

  /** Sets both wheels going to the right, for 1, or to the left, for -1. */
  public void drive(World world, int direction) {
    for (Entity axle : List.of(rearAxle, frontAxle)) {
      if (world.isAlive(axle)) {
        world.set(
            axle, new Motor(direction * WHEEL_SPEED, world.get(axle, Motor.class).strength()));
      }
    }
  }

  private static Entity axle(World world, Entity body, double x, double ground) {
    Entity wheel =
        new Toy(Toy.Kind.WHEEL, 0)
            .spawn(world, x, ground - WHEEL, 0, 1, new CircleCollider(WHEEL), new Material(1.6, 0));
    Motor motor = new Motor(WHEEL_SPEED, 0.6 * Physics.of(world).weight(body) * WHEEL);
    return Joints.wheel(world, body, wheel, motor, new Spring(3.5, 0.7));
  }
}
