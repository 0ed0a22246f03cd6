package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Makes a {@link Joint} break when its average load over a tick exceeds a force or a torque. The
 * joint is then despawned, and {@link JointBroke} is emitted.
 *
 * @param force the highest force that it can bear, such as a few times {@link Physics#weight}
 * @param torque the highest torque that it can bear
 */
public record Breakable(double force, double torque) implements Component {
  /** Breaks by force alone. */
  public Breakable(double force) {
    this(force, Double.MAX_VALUE);
  }
}
