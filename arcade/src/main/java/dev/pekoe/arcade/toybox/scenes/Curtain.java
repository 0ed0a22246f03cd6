package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.RigidBody;
import java.util.ArrayList;
import java.util.List;

/**
 * The net as a player first meets it. Beads that are hinged on four sides make a stiff sheet, so
 * these are tied with threads, and drape.
 */
final class Curtain {
  private static final int COLUMNS = 19;
  private static final int ROWS = 10;
  private static final int BETWEEN_PINS = 6;
  private static final double GATHERED = 0.86; // its width as it hangs, over its width laid flat

  private Curtain() {}

  static void build(World world) {
    Room room = Room.around(world, 0, 17 * BOX);
    List<Entity> beads = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        double x = room.width() / 2 + (column - (COLUMNS - 1) / 2.0) * BOX * GATHERED;
        double y = -room.height() * 0.8 + row * BOX;
        Entity bead = Net.bead(world, x, y, row * 6 / ROWS);
        world.set(bead, new RigidBody().withDamping(0.3, 1));
        if (column > 0) {
          tie(world, beads.get(beads.size() - 1), bead);
        }
        if (row > 0) {
          tie(world, beads.get(beads.size() - COLUMNS), bead);
        } else if (column % BETWEEN_PINS == 0) {
          Joints.hinge(world, null, bead, x, y);
        }
        beads.add(bead);
      }
    }
  }

  private static void tie(World world, Entity a, Entity b) {
    Entity thread =
        Joints.rope(world, a, world.get(a, Position.class), b, world.get(b, Position.class));
    world.set(thread, world.get(thread, Joint.class).withLength(BOX));
  }
}
