package dev.pekoe.physics;

import dev.pekoe.ecs.Component;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/**
 * Makes an entity a rigid body, which {@link Physics} moves and turns. It needs a {@link Position}
 * and a collider, and is given a {@link Velocity}, a {@link Rotation} and a {@link Spin} if it has
 * none. Its velocity is that of its centre of mass.
 *
 * @param density its mass for each square unit of its shapes; only ratios matter
 * @param damping about the share of its speed that it loses in a second, as if to the air
 * @param spinDamping the same for its spin
 * @param gravityScale how many times the world's gravity pulls it: 0 floats, and less rises
 * @param fixedRotation whether nothing can turn it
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

  /** A copy with another share of gravity. */
  public RigidBody withGravityScale(double value) {
    return new RigidBody(density, damping, spinDamping, value, fixedRotation);
  }

  /** A copy that nothing can turn. */
  public RigidBody withFixedRotation() {
    return new RigidBody(density, damping, spinDamping, gravityScale, true);
  }
}
