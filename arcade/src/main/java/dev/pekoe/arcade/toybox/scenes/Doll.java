package dev.pekoe.arcade.toybox.scenes;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;

/**
 * A part of a rag doll, which has ten parts and nine hinges.
 *
 * @param slot its place in the rain, or a negative number for a doll that is not part of it
 */
public record Doll(int slot) implements Component {
  /** Spawns a doll with its chest at a place, and returns its trunk. */
  public Entity spawn(World world, double x, double y, int variety) {
    Entity trunk = part(world, new Toy(Toy.Kind.SHIRT, variety), x, y - 12, x, y + 14, 17);
    Entity head =
        new Toy(Toy.Kind.HEAD, variety)
            .spawn(world, x, y - 48, 0, 0.6, new CircleCollider(20), this);
    Joints.hinge(world, trunk, head, x, y - 29, new JointLimit(-0.6, 0.6));
    for (int side = -1; side <= 1; side += 2) {
      double shoulder = x + 15 * side;
      double elbow = x + 41 * side;
      Entity arm =
          part(world, new Toy(Toy.Kind.SLEEVE, variety), shoulder, y - 16, elbow, y - 14, 7.5);
      Entity hand =
          part(world, new Toy(Toy.Kind.HAND, variety), elbow, y - 14, x + 66 * side, y - 12, 7);
      Joints.hinge(world, trunk, arm, shoulder, y - 16, new JointLimit(-1.2, 1.2));
      Joints.hinge(world, arm, hand, elbow, y - 14, new JointLimit(-1.5, 1.5));

      double hip = x + 10 * side;
      double knee = x + 16 * side;
      Entity thigh = part(world, new Toy(Toy.Kind.TROUSERS, variety), hip, y + 26, knee, y + 55, 9);
      Entity shin =
          part(world, new Toy(Toy.Kind.SHOE, variety), knee, y + 55, x + 20 * side, y + 84, 8);
      Joints.hinge(world, trunk, thigh, hip, y + 26, new JointLimit(-1.1, 1.1));
      Joints.hinge(world, thigh, shin, knee, y + 55, new JointLimit(-1.3, 1.3));
    }
    return trunk;
  }

  private Entity part(
      World world, Toy toy, double fromX, double fromY, double toX, double toY, double radius) {
    double x = (toX - fromX) / 2;
    double y = (toY - fromY) / 2;
    return toy.spawn(
        world,
        fromX + x,
        fromY + y,
        0,
        1,
        new ShapeCollider(Shape.capsule(-x, -y, x, y, radius)),
        this);
  }
}
