package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * Follows the player's setting for game speed, whose records are kept apart.
 *
 * @param now whether it is lowered
 * @param inThisTry whether it has been while the clock ran
 */
public record Slowed(boolean now, boolean inThisTry) implements State {
  public static boolean isOn(World world) {
    Slowed slowed = world.state(Slowed.class);
    return Stage.of(world).phase() == Phase.RESULT
        ? slowed.inThisTry
        : slowed.now || slowed.inThisTry;
  }
}
