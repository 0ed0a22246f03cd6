package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;
import dev.pekoe.math.Maths;

/**
 * The ship's gun. Holding fire gives many plain shots; a pause focuses the next into a gold one.
 */
public record Cannon(int idleTicks) implements Component {
  public static final int RELOAD_TICKS = 10;
  public static final int FOCUSED_TICKS = 40;

  /** The speed that a shot takes from the ship, and what full focus adds to that. */
  public static final double RECOIL = 12;

  public static final double FOCUSED_RECOIL = 60;

  /** From 0 to 1. */
  public double focus() {
    return Maths.clamp((idleTicks - RELOAD_TICKS) / (double) (FOCUSED_TICKS - RELOAD_TICKS), 0, 1);
  }

  /** Whether a shot fired now would be gold. */
  public boolean isGold() {
    return focus() >= Shot.GOLD;
  }
}
