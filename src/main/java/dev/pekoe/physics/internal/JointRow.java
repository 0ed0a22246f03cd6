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
    GUIDE,
    /** The springs of a drag. */
    PULL_X,
    PULL_Y
  }

  /** These say what the enums did, which are slow to compare in a browser. */
  final boolean turns;

  final int job;
  private final boolean along;
  private final boolean between;
  private final boolean spring;
  private final boolean motor;
  private final boolean lock;

  /** 1 for a lower limit, -1 for an upper one, and otherwise 0. */
  private final int side;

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
  private double mass;

  JointRow(Axis axis, Job job, double target) {
    turns = axis == Axis.TURN;
    along = axis == Axis.ALONG;
    between = axis == Axis.DISTANCE;
    this.job = job.ordinal();
    spring = job == Job.SPRING || job == Job.PULL_X || job == Job.PULL_Y;
    motor = job == Job.MOTOR;
    lock = job == Job.LOCK;
    side = job == Job.LOWER ? 1 : job == Job.UPPER ? -1 : 0;
    this.target = target + 0;
  }

  /** Follows the joint's present geometry. */
  void update(JointConstraint joint) {
    Body a = joint.a;
    Body b = joint.b;
    if (turns) {
      travel = joint.angle();
      // A game may wrap a rotation, and a weld must not then unwind.
      travel = lock && Math.abs(travel) > Math.PI ? Maths.wrapAngle(travel) : travel;
      mass = joint.turningMass;
      return;
    } else if (between) {
      double length = Maths.length(joint.errorX, joint.errorY);
      x = length > Tolerance.ROUNDING ? joint.errorX / length : 0;
      y = length > Tolerance.ROUNDING ? joint.errorY / length : 1;
      travel = length - joint.length;
    } else {
      double alongX = a.nowCos * joint.axisX - a.nowSin * joint.axisY;
      double alongY = a.nowSin * joint.axisX + a.nowCos * joint.axisY;
      x = along ? alongX : -alongY;
      y = along ? alongY : alongX;
      travel = joint.errorX * x + joint.errorY * y;
    }
    armA = (joint.armAx + joint.errorX) * y - (joint.armAy + joint.errorY) * x;
    armB = joint.armBx * y - joint.armBy * x;
    mass = 1 / (a.invMass + b.invMass + a.invInertia * armA * armA + b.invInertia * armB * armB);
  }

  double speed(Body a, Body b) {
    return (b.vx - a.vx) * x + (b.vy - a.vy) * y + b.spin * armB - a.spin * armA;
  }

  /** Without a softness, it only stops the error from growing. */
  void solve(JointConstraint joint, @Nullable Softness soft, double h) {
    Body a = joint.a;
    Body b = joint.b;

    double speed = turns ? b.spin - a.spin : speed(a, b);
    double error = travel - target;
    double change;
    if (side * error > 0) {
      change = -(speed + error / h) * mass;
      if (impulse == 0 && side * change <= 0) {
        return;
      }
    } else if (motor) {
      change = ((target == 0 ? 0 : joint.motorSpeed(this, h)) - speed) * mass;
    } else if (soft == null) {
      change = spring ? 0 : -speed * mass;
    } else if (spring) {
      double give = h * (damping + h * stiffness);
      change =
          mass == 0 ? 0 : -(give * speed + h * stiffness * error + impulse) * mass / (give + mass);
    } else {
      change = -soft.massScale * (speed + soft.rate * error) * mass - soft.impulseScale * impulse;
    }
    double next = Maths.clamp(impulse + change, least * h, most * h);
    apply(a, b, next - impulse);
    impulse = next;
  }

  void apply(Body a, Body b, double amount) {
    if (!turns) {
      a.vx -= a.invMass * amount * x;
      a.vy -= a.invMass * amount * y;
      b.vx += b.invMass * amount * x;
      b.vy += b.invMass * amount * y;
    }
    a.spin -= a.invInertia * amount * armA;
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
