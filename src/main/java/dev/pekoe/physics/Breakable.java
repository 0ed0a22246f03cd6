package dev.pekoe.physics;

import dev.pekoe.ecs.Component;

/**
 * Makes a {@link Joint} break when its load over a tick passes a force or a torque. It is then
 * despawned, and {@link JointBroke} is emitted.
 *
 * @param force the most that it bears, such as a few times {@link Physics#weight}
 * @param torque the most twist that it bears
 */
public record Breakable(double force, double torque) implements Component {
  /** Breaks by force alone. */
  public Breakable(double force) {
    this(force, Double.MAX_VALUE);
  }
}
