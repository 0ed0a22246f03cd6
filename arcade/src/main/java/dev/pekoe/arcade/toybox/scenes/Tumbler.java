package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;

/** A hollow box on a motor, about a third full of bricks and beads. */
final class Tumbler {
  private static final double PIECE = BOX / 2;
  private static final double PITCH = 1.2 * PIECE;
  private static final double SPEED = 0.45; // radians a second

  private Tumbler() {}

  static void build(World world, int count) {
    int columns = Maths.floor(Math.sqrt(count * 1.7)) + 2;
    double inside = (columns + 1) * PITCH;
    double wall = Math.max(BOX / 2, inside / 30);
    Room room = Room.around(world, 0, (inside + 2 * wall) * 1.5);
    double x = room.width() / 2;
    double y = -room.height() / 2;
    double out = (inside + wall) / 2;
    Shape level = Shape.box(inside + 2 * wall, wall);
    Shape upright = Shape.box(wall, inside);
    ShapeCollider walls =
        new ShapeCollider(
            upright.at(-out, 0), upright.at(out, 0), level.at(0, -out), level.at(0, out));
    Entity drum = new Toy(Toy.Kind.DRUM, 0).spawn(world, x, y, 0, 20, walls);
    Joints.hinge(world, null, drum, x, y, new Motor(SPEED));
    for (int i = 0; i < count; i++) {
      int row = i / columns;
      double atX = x + (i % columns - (columns - 1) / 2.0 + (row % 2 - 0.5) / 4) * PITCH;
      double atY = y + inside / 2 - (row + 1) * PITCH;
      if (i % 3 == 0) {
        new Toy(Toy.Kind.BEAD, row / 2).spawn(world, atX, atY, 0, 1, new CircleCollider(PIECE / 2));
      } else {
        new Toy(Toy.Kind.BRICK, row / 2).spawn(world, atX, atY, 0, 1, new Collider(PIECE, PIECE));
      }
    }
  }
}
