package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Drives a {@link Joint}. It turns a hinge or a wheel, moves a slider or a rod, and reels a rope in
 * or out. With a speed of 0 it is a brake.
 *
 * @param speed the speed of the second body relative to the first, in radians per second clockwise,
 *     or in units per second
 * @param strength the highest torque or force that it applies. For a sense of scale, {@link
 *     Physics#weight} times a length is the torque that holds that body on an arm of that length
 */
public record Motor(double speed, double strength) implements Component {
  /** More than anything in a game can resist. */
  private static final double UNLIMITED = 1e30;

  /** A motor with unlimited strength. */
  public Motor(double speed) {
    this(speed, UNLIMITED);
  }
}
