package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.State;

/**
 * The rewind meter, which a rewind spares.
 *
 * @param ticks how far back it can pay for
 * @param paidFor the most shards ever gathered, so that one gathered again after a rewind gives
 *     nothing
 */
public record Charge(int ticks, int paidFor) implements State {
  public static final int FULL = 180;

  /** Escaping a fatal hit goes back at least this far, or it would only be met again. */
  public static final int LEAST_ESCAPE = 60;

  /** After an escape nothing hurts for this long, so that the player can find their ship. */
  public static final int SAFE_TICKS_AFTER_ESCAPE = 20;

  public boolean canEscape() {
    return ticks >= LEAST_ESCAPE;
  }

  /** As the meter shows it. It rounds down, so "1.0" always pays for an escape. */
  public String seconds() {
    return ticks / 60 + "." + ticks % 60 / 6;
  }
}
