package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/**
 * Marks where lightning is about to fall. It comes only in the endless waves. No upgrade stops it,
 * and it grows with each wave, so every run ends.
 */
public record Strike(double radius) implements Component {
  public static final double WARNING_SECONDS = 1.3;
  public static final double FIRST_RADIUS = 90;
  public static final double RADIUS_PER_WAVE = 14;

  /** Between strikes, before each wave's gain. */
  public static final double FIRST_PERIOD_TICKS = 260;

  /** The share by which strikes come more often with each wave. */
  public static final double GAIN_PER_WAVE = 0.22;
}
