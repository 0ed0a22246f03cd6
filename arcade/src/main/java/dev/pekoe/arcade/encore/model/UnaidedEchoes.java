package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * How many of the oldest echoes were made before the assist went on. They stay when it goes off.
 */
public record UnaidedEchoes(int count) implements State {
  public static int in(World world) {
    return world.hasState(UnaidedEchoes.class) ? world.state(UnaidedEchoes.class).count() : 0;
  }
}
