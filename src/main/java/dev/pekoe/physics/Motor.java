package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Drives a {@link Joint}. It turns a hinge or a wheel, and moves a slider or a rod. With a speed of
 * 0 it is a brake.
 *
 * @param speed radians a second clockwise, or units a second, of the second body against the first
 * @param strength the most torque or force that it uses. {@link Physics#weight} gives a sense of
 *     scale: a torque of a weight times a length holds that weight on an arm of that length
 */
public record Motor(double speed, double strength) implements Component {
  /** More than anything in a game can resist. */
  private static final double UNLIMITED = 1e30;

  /** A motor that no load slows. */
  public Motor(double speed) {
    this(speed, UNLIMITED);
  }
}
