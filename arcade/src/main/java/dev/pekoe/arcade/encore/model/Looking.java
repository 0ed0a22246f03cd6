package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;

/**
 * Set while the player looks around a room. Everything waits.
 *
 * @param middle the place in the room that a close look shows
 * @param close whether the room is at its usual size, and not shown whole
 */
public record Looking(Position middle, boolean close) implements State {
  /** Whether the room waits for this, or for the game's menu. */
  public static boolean orInMenu(World world) {
    return world.hasState(Looking.class) || world.hasState(Intermission.class);
  }
}
