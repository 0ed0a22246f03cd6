package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Pulls a {@link Joint} to a resting place. Its stiffness follows the masses that it joins, so one
 * spring suits any size of body. A wheel's spring reckons with half of the first body's mass.
 *
 * @param frequency how many times a second it would swing
 * @param damping 0 swings on and on, and 1 comes to rest without overshooting
 * @param rest the travel, as in {@link JointLimit}, at which it is slack
 */
public record Spring(double frequency, double damping, double rest) implements Component {
  /** A spring that is slack where the joint was made. */
  public Spring(double frequency, double damping) {
    this(frequency, damping, 0);
  }
}
