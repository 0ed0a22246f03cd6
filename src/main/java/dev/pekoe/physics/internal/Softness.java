package dev.pekoe.physics.internal;

import dev.pekoe.math.Maths;

/**
 * A damped spring as the three factors with which a constraint is solved, for one sub-step. Until
 * it is set, it is rigid and corrects nothing.
 */
final class Softness {
  /** The speed of correction for each unit of error. */
  double rate;

  double massScale = 1;
  double impulseScale;

  Softness set(double frequency, double damping, double substep) {
    double omega = Maths.TAU * frequency;
    double lag = 2 * damping + substep * omega;
    double stiffness = substep * omega * lag;
    rate = lag > 0 ? omega / lag : 0;
    impulseScale = 1 / (1 + stiffness);
    massScale = stiffness * impulseScale;
    return this;
  }
}
