package dev.pekoe.physics;

import dev.pekoe.ecs.Component;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/**
 * Makes an entity a rigid body, which {@link Physics} moves and rotates. It needs a {@link
 * Position} and a collider, and gets a {@link Velocity}, a {@link Rotation} and a {@link Spin} if
 * it lacks them. Its velocity is that of its centre of mass.
 *
 * @param density its mass for each square unit of its shapes. Only the ratios between masses matter
 * @param damping roughly the fraction of its speed that it loses each second, like air resistance
 * @param spinDamping the same for its spin
 * @param gravityScale the factor that is applied to gravity: at 0 it floats, and below 0 it rises
 * @param fixedRotation whether it is prevented from rotating
 */
public record RigidBody(
    double density, double damping, double spinDamping, double gravityScale, boolean fixedRotation)
    implements Component {
  /** A body of density 1 that falls, turns and has no damping. */
  public RigidBody() {
    this(1, 0, 0, 1, false);
  }

  /** A copy with another density. */
  public RigidBody withDensity(double value) {
    return new RigidBody(value, damping, spinDamping, gravityScale, fixedRotation);
  }

  /** A copy with other damping of its speed and of its spin. */
  public RigidBody withDamping(double ofSpeed, double ofSpin) {
    return new RigidBody(density, ofSpeed, ofSpin, gravityScale, fixedRotation);
  }

  /** A copy with another gravity scale. */
  public RigidBody withGravityScale(double value) {
    return new RigidBody(density, damping, spinDamping, value, fixedRotation);
  }

  /** A copy that nothing can turn. */
  public RigidBody withFixedRotation() {
    return new RigidBody(density, damping, spinDamping, gravityScale, true);
  }
}
