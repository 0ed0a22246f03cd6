package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/** What has been broken in this wave, and whether a chain has mended the shield in it. */
public record Progress(double breaks, boolean mended) implements State {
  /** How much of the wave is done, from 0 to 1. */
  public static double share(World world) {
    return Math.min(1, world.state(Progress.class).breaks / Math.max(1, Waves.quota(world)));
  }
}
