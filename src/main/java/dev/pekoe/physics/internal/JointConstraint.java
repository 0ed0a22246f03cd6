package dev.pekoe.physics.internal;

/**
 * A joint as the solver sees it: two points that are pinned together, or not, and a {@link
 * JointRow} for each other thing that it does. Unlike a contact, it follows the bodies in every
 * sub-step.
 */
final class JointConstraint extends Constraint {
  static final int JOBS = 8;

  Body a;
  Body b;
  boolean pinned;

  /** Whether it is a hinge with limits and nothing more, and whether no row has work to do. */
  boolean onlyLimits;

  boolean slack;

  /** The anchors from the centres of mass, as the bodies now lie, and from one to the other. */
  double armAx;

  double armAy;
  double armBx;
  double armBy;
  double errorX;
  double errorY;

  /** State: the last sub-step's impulse at the pin. */
  double impulseX;

  double impulseY;

  /** The mass that the pin meets, as a symmetric matrix. */
  double massXx;

  double massXy;
  double massYy;

  /** State: the mean force and torque of the last step. Within one, they are sums of impulses. */
  double forceX;

  double forceY;
  double torque;

  /** The anchors before rotation, and the offset between the centres as the step began. */
  double localAx;

  double localAy;
  double localBx;
  double localBy;
  double offsetX;
  double offsetY;

  double restAngle;
  double lower;
  double upper;
  double axisX;
  double axisY;
  double length;

  /** The inertia that a torque between the two centres meets. */
  double turningMass;

  JointRow[] rows = {};

  /** State: the impulse of each job's row, and the level of the {@link Batch} that all are for. */
  final double[] rowImpulses = new double[JOBS];

  int level;

  JointConstraint(Body ground) {
    a = ground;
    b = ground;
  }

  void scaleImpulses(double scale) {
    impulseX = impulseX * scale + 0;
    impulseY = impulseY * scale + 0;
    for (int job = 0; job < JOBS; job++) {
      rowImpulses[job] = rowImpulses[job] * scale + 0;
    }
  }

  /** How far the second has turned against the first, in the present sub-step. */
  double angle() {
    return (b.angle + b.turn) - (a.angle + a.turn) - restAngle;
  }

  /** A motor stops at a limit, so that even one of any strength does not fight it. */
  double motorSpeed(JointRow motor, double seconds) {
    return motor.target > 0
        ? Math.min(motor.target, Math.max(0, upper - motor.travel) / seconds)
        : Math.max(motor.target, Math.min(0, lower - motor.travel) / seconds);
  }
}
