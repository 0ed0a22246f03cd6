package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Pulls a {@link Joint} towards a rest position. Its stiffness scales with the masses that it
 * joins, so the same spring suits bodies of any size. A wheel's spring assumes that it carries half
 * of the first body's mass.
 *
 * @param frequency the number of oscillations per second
 * @param damping the damping ratio: at 0 it oscillates for ever, and at 1 it settles without
 *     overshooting
 * @param rest the travel, measured as for {@link JointLimit}, at which it applies no force
 */
public record Spring(double frequency, double damping, double rest) implements Component {
  /** A spring that is slack where the joint was made. */
  public Spring(double frequency, double damping) {
    this(frequency, damping, 0);
  }
}
