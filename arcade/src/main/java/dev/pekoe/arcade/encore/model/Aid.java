package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.World;

/** What makes a room easier. With any, a clear goes in the assisted records. */
public enum Aid {
  NONE,
  ASSIST,
  /** The page's own setting for game speed, now or in a take that is still kept. */
  LOWERED_SPEED;

  public static Aid of(World world) {
    if (Assist.isOn(world)) {
      return ASSIST;
    }
    return world.hasState(Slowed.class) ? LOWERED_SPEED : NONE;
  }
}
