package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.World;

/** The part of a wave that a run is in. */
public enum Phase {
  FIGHT,
  /** The wave is won, and what is left of it is being swept away. */
  CLEARED,
  /** A boss is breaking up, in slow motion. */
  DOWNFALL,
  /** The last wave is won, and the ships fly out of the storm. */
  FINALE,
  /** After the finale, the player may fly on or go home. */
  ENDING,
  /** An upgrade is on offer. */
  CHOOSING,
  LOST;

  private static final int CLEARED_TICKS = 110;
  private static final int SECTOR_CLEARED_TICKS = 190;
  public static final int FINALE_TICKS = 720;
  public static final int LOST_TICKS = 100;

  /** The answers to the ending, as places in its dialog. */
  public static final int FLY_ON = 0;

  public static final int GO_HOME = 1;

  /** How long {@link #CLEARED} lasts in this wave. */
  public static int clearedTicks(World world) {
    return Waves.in(world).hasBoss() ? SECTOR_CLEARED_TICKS : CLEARED_TICKS;
  }

  /** Whether the storm has cleared, as it has from the finale until the player flies on. */
  public boolean isDawn() {
    return this == FINALE || this == ENDING;
  }

  public static Phase in(World world) {
    return world.state(Run.class).phase();
  }
}
