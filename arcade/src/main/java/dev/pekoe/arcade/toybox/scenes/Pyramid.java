package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.World;

/** Rows of boxes, each one shorter than the one under it. */
final class Pyramid {
  private Pyramid() {}

  static void build(World world, int base) {
    Room room = Room.around(world, 0, (base * 1.1 + 2) * BOX);
    int count = 0;
    for (int row = 0; row < base; row++) {
      for (int i = 0; i < base - row; i++) {
        double x = room.width() / 2 + (i - (base - row - 1) / 2.0) * BOX;
        new Toy(Toy.Kind.BLOCK, count++)
            .spawn(world, x, -(row + 0.5) * BOX, 0, 1, new Collider(BOX, BOX));
      }
    }
  }
}
