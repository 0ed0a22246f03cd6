package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * Set while the page's game speed is lowered, and for as long after as a take that was played so is
 * kept.
 *
 * @param now whether the speed is lowered now
 * @param firstTake the first take, from 1, of which any tick was played slowly, or 0
 */
public record Slowed(boolean now, int firstTake) implements State {
  public static Slowed of(World world) {
    return world.hasState(Slowed.class) ? world.state(Slowed.class) : new Slowed(false, 0);
  }
}
