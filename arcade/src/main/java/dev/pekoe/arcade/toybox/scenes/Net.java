package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.Joints;
import java.util.ArrayList;
import java.util.List;

/**
 * A square of beads, each hinged to its four neighbours, which hangs from the middle of its top.
 */
final class Net {
  private static final double RADIUS = 0.4 * BOX;

  /** The beads meet everything but each other, so that the scene is a test of joints. */
  private static final CollisionLayers BEADS = new CollisionLayers(2, ~2);

  private Net() {}

  static Entity bead(World world, double x, double y, int variety) {
    return new Toy(Toy.Kind.BEAD, variety)
        .spawn(world, x, y, 0, 1, new CircleCollider(RADIUS), BEADS);
  }

  static void build(World world, int side) {
    Room room = Room.around(world, 0, (side * 1.4 + 1) * BOX);
    double left = room.width() / 2 - (side - 1) * BOX / 2;
    double top = -room.height() * 0.88;
    List<Entity> beads = new ArrayList<>();
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        double x = left + column * BOX;
        double y = top + row * BOX;
        Entity bead = bead(world, x, y, row * 6 / side);
        if (column > 0) {
          Joints.hinge(world, beads.get(beads.size() - 1), bead, x - BOX / 2, y);
        }
        if (row > 0) {
          Joints.hinge(world, beads.get(beads.size() - side), bead, x, y - BOX / 2);
        } else if (Math.abs(2 * column - side + 1) <= Math.max(1, side / 4)) {
          Joints.hinge(world, null, bead, x, y - BOX / 2);
        }
        beads.add(bead);
      }
    }
  }
}
