package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/**
 * How the ship is being flown.
 *
 * @param turnTicks for how long it has been turning
 * @param thrust how hard it pushes, from 0 to 1
 * @param course the direction in which it pushes
 */
public record Helm(int turnTicks, double thrust, double course) implements Component {
  /** Speed gained in a second. */
  public static final double THRUST = 1000;

  /** The share of its speed that the ship loses in a second. */
  public static final double DRAG = 1.7;

  public static final double BRAKE_DRAG = 6;

  /** Radians a second. */
  public static final double TURN_RATE = 4.6;

  /** In the second layout, the share of the way that the nose swings to the course in a tick. */
  public static final double SWING = 0.25;

  /** A turn starts slowly, so that a tap is a fine adjustment. */
  private static final double FIRST_TURN_SHARE = 0.25;

  private static final double TURN_RAMP_TICKS = 8;

  /** The radians that the ship turns in this tick, if it turns. */
  public double turnStep(double dt) {
    return TURN_RATE * dt * Math.min(1, FIRST_TURN_SHARE + turnTicks / TURN_RAMP_TICKS);
  }
}
