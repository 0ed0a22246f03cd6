package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;

/** A lit mine. Its blast goes on with the chain that lit it. */
public record Fuse(int ticksLeft, Entity chain) implements Component {
  /** When the ship comes near. */
  public static final int TICKS = 60;

  public static final int TICKS_WHEN_HIT = 6;
}
