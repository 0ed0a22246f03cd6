package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/** One degree of freedom of a joint, and one thing that the joint does about it. */
final class JointRow {
  /** The direction that it acts in. */
  enum Axis {
    TURN,
    ALONG,
    ACROSS,
    DISTANCE
  }

  /** Also the order of solving: what matters most comes last. */
  enum Job {
    SPRING,
    MOTOR,
    LOWER,
    UPPER,
    LOCK,
    GUIDE
  }

  final Axis axis;
  final Job job;

  /** The travel that it holds or bounds, or a motor's speed. */
  final double target;

  /** The least and the most force. */
  double least = Double.NEGATIVE_INFINITY;

  double most = Double.POSITIVE_INFINITY;

  /** A spring's force for each unit of travel, and of speed. */
  double stiffness;

  double damping;
  double impulse;
  double travel;
  double x;
  double y;
  double armA = 1;
  double armB = 1;
  double invMass;

  JointRow(Axis axis, Job job, double target) {
    this.axis = axis;
    this.job = job;
    this.target = target + 0;
  }

  /** Follows the joint's present geometry. */
  void update(JointConstraint joint) {
    Body a = joint.a;
    Body b = joint.b;
    if (axis == Axis.TURN) {
      travel = (b.angle + b.turn) - (a.angle + a.turn) - joint.restAngle;
      // A game may wrap a rotation, and a weld must not then unwind.
      travel = job == Job.LOCK && Math.abs(travel) > Math.PI ? Maths.wrapAngle(travel) : travel;
    } else {
      if (axis == Axis.DISTANCE) {
        double length = Maths.length(joint.errorX, joint.errorY);
        x = length > Tolerance.ROUNDING ? joint.errorX / length : 0;
        y = length > Tolerance.ROUNDING ? joint.errorY / length : 1;
        travel = length - joint.length;
      } else {
        double alongX = a.nowCos * joint.axisX - a.nowSin * joint.axisY;
        double alongY = a.nowSin * joint.axisX + a.nowCos * joint.axisY;
        x = axis == Axis.ALONG ? alongX : -alongY;
        y = axis == Axis.ALONG ? alongY : alongX;
        travel = joint.errorX * x + joint.errorY * y;
      }
      armA = (joint.armAx + joint.errorX) * y - (joint.armAy + joint.errorY) * x;
      armB = joint.armBx * y - joint.armBy * x;
    }
    invMass =
        (axis == Axis.TURN ? 0 : a.invMass + b.invMass)
            + a.invInertia * armA * armA
            + b.invInertia * armB * armB;
  }

  double speed(Body a, Body b) {
    return (b.vx - a.vx) * x + (b.vy - a.vy) * y + b.spin * armB - a.spin * armA;
  }

  /** Without a softness, it only stops the error from growing. */
  void solve(JointConstraint joint, @Nullable Softness soft) {
    double h = joint.substep;
    if (invMass == 0 || (job == Job.SPRING && soft == null)) {
      return;
    }
    double speed = speed(joint.a, joint.b);
    double error = travel - target;
    double change;
    if (job == Job.SPRING) {
      double give = h * (damping + h * stiffness);
      change = -(give * speed + h * stiffness * error + impulse) / (give * invMass + 1);
    } else if (job == Job.MOTOR) {
      change = (joint.motorSpeed(this, h) - speed) / invMass;
    } else if ((job == Job.LOWER && error > 0) || (job == Job.UPPER && error < 0)) {
      change = -(speed + error / h) / invMass;
    } else if (soft == null) {
      change = -speed / invMass;
    } else {
      change =
          -soft.massScale * (speed + soft.rate * error) / invMass - soft.impulseScale * impulse;
    }
    double next = Maths.clamp(impulse + change, least * h, most * h);
    apply(joint.a, joint.b, next - impulse);
    impulse = next;
  }

  void apply(Body a, Body b, double amount) {
    a.vx -= a.invMass * amount * x;
    a.vy -= a.invMass * amount * y;
    a.spin -= a.invInertia * amount * armA;
    b.vx += b.invMass * amount * x;
    b.vy += b.invMass * amount * y;
    b.spin += b.invInertia * amount * armB;
  }

  /** Takes its impulse out of the bodies' next warm start, or with -1 puts it in. */
  void carry(Body a, Body b, double sign) {
    double amount = sign * impulse;
    a.coldX -= a.invMass * amount * x;
    a.coldY -= a.invMass * amount * y;
    a.coldSpin -= a.invInertia * amount * armA;
    b.coldX += b.invMass * amount * x;
    b.coldY += b.invMass * amount * y;
    b.coldSpin += b.invInertia * amount * armB;
  }
}
