package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.State;

/** Set while a fatal hit holds time still, and a rewind could undo it. */
public record Doom(int seat, int ticksLeft) implements State {
  public static final int TICKS = 210;
}
