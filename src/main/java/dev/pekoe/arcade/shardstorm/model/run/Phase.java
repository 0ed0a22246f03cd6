package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.World;

/** The part of a wave that a run is in. */
public enum Phase {
  FIGHT,
  /** The wave is won, and what is left of it is being swept away. */
  CLEARED,
  /** The last wave is won. The player may fly on or go home. */
  ENDING,
  /** An upgrade is on offer. */
  CHOOSING,
  LOST;

  public static final int CLEARED_TICKS = 110;
  public static final int LOST_TICKS = 50;

  /** The answers to the ending, as places in its dialog. */
  public static final int FLY_ON = 0;

  public static final int GO_HOME = 1;

  public static Phase in(World world) {
    return world.state(Run.class).phase();
  }
}
