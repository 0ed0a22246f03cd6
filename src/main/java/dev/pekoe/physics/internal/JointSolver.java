package dev.pekoe.physics.internal;

/**
 * The passes over joints. Each is a short loop of its own, so that a processor can overlap them.
 */
final class JointSolver {
  private JointSolver() {}

  /** Finds the anchors as the step begins. */
  static void locate(JointConstraint[] joints, int count) {
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      joint.offsetX = joint.b.centreX - joint.a.centreX;
      joint.offsetY = joint.b.centreY - joint.a.centreY;
    }
    follow(joints, count, false);
  }

  /** Applies the impulses of the last step. Returns whether any joint has rows. */
  static boolean warmStart(JointConstraint[] joints, int count) {
    boolean anyRows = false;
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      joint.forceX = 0;
      joint.forceY = 0;
      joint.torque = 0;
      applyAtPin(joint, joint.impulseX, joint.impulseY);
      joint.slack = joint.onlyLimits;
      for (JointRow row : joint.rows) {
        anyRows = true;
        row.update(joint);
        row.impulse = joint.rowImpulses[row.job] + 0;
        row.apply(joint.a, joint.b, row.impulse);
        joint.slack &= row.impulse == 0;
      }
    }
    return anyRows;
  }

  /** Follows the bodies' move. That swings the pins round, and their next warm start with them. */
  static void follow(JointConstraint[] joints, int count, boolean moved) {
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      Body a = joint.a;
      Body b = joint.b;
      double ax = a.nowCos * joint.localAx - a.nowSin * joint.localAy;
      double ay = a.nowSin * joint.localAx + a.nowCos * joint.localAy;
      double bx = b.nowCos * joint.localBx - b.nowSin * joint.localBy;
      double by = b.nowSin * joint.localBx + b.nowCos * joint.localBy;
      double turnA = a.invInertia;
      double turnB = b.invInertia;
      if (moved) {
        double x = joint.impulseX;
        double y = joint.impulseY;
        a.coldSpin -= turnA * ((joint.armAx - ax) * y - (joint.armAy - ay) * x);
        b.coldSpin += turnB * ((joint.armBx - bx) * y - (joint.armBy - by) * x);
        joint.forceX += x;
        joint.forceY += y;
      }
      joint.armAx = ax;
      joint.armAy = ay;
      joint.armBx = bx;
      joint.armBy = by;
      joint.errorX = joint.offsetX + (b.dx - a.dx) + (bx - ax);
      joint.errorY = joint.offsetY + (b.dy - a.dy) + (by - ay);
      double invMass = a.invMass + b.invMass;
      double xx = invMass + turnA * ay * ay + turnB * by * by;
      double xy = turnA * ax * ay + turnB * bx * by;
      double yy = invMass + turnA * ax * ax + turnB * bx * bx;
      double scale = 1 / (xx * yy - xy * xy);
      joint.massXx = yy * scale;
      joint.massXy = xy * scale;
      joint.massYy = xx * scale;
    }
  }

  static void solvePins(JointConstraint[] joints, int count, Softness soft) {
    double rate = soft.rate;
    double massScale = soft.massScale;
    double impulseScale = soft.impulseScale;
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      if (joint.pinned) {
        Body a = joint.a;
        Body b = joint.b;
        double vx =
            b.vx - a.vx + rate * joint.errorX + (a.spin * joint.armAy - b.spin * joint.armBy);
        double vy =
            b.vy - a.vy + rate * joint.errorY + (b.spin * joint.armBx - a.spin * joint.armAx);
        double x =
            -massScale * (joint.massXx * vx + joint.massXy * vy) - impulseScale * joint.impulseX;
        double y =
            -massScale * (joint.massXy * vx + joint.massYy * vy) - impulseScale * joint.impulseY;
        joint.impulseX += x;
        joint.impulseY += y;
        applyAtPin(joint, x, y);
      }
    }
  }

  private static void applyAtPin(JointConstraint joint, double x, double y) {
    Body a = joint.a;
    Body b = joint.b;
    a.vx -= a.invMass * x;
    a.vy -= a.invMass * y;
    a.spin -= a.invInertia * (joint.armAx * y - joint.armAy * x);
    b.vx += b.invMass * x;
    b.vy += b.invMass * y;
    b.spin += b.invInertia * (joint.armBx * y - joint.armBy * x);
  }

  static void pushRows(JointConstraint[] joints, int count, Softness soft, double h) {
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      if (!isClearOfLimits(joint, h)) {
        for (JointRow row : joint.rows) {
          row.solve(joint, soft, h);
        }
      }
    }
  }

  /** After the move: has the rows follow it, and solves them without a push. */
  static void relaxRows(JointConstraint[] joints, int count, double h) {
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      if (isClearOfLimits(joint, h)) {
        continue;
      }
      for (JointRow row : joint.rows) {
        if (row.turns) {
          row.update(joint);
          row.solve(joint, null, h);
          joint.torque += row.impulse;
        } else {
          row.carry(joint.a, joint.b, 1);
          row.update(joint);
          row.carry(joint.a, joint.b, -1);
          row.solve(joint, null, h);
          joint.forceX += row.impulse * row.x;
          joint.forceY += row.impulse * row.y;
        }
      }
    }
  }

  /** Most limits are far off most of the time, and their rows need not even be read. */
  private static boolean isClearOfLimits(JointConstraint joint, double h) {
    if (joint.slack) {
      double angle = joint.angle();
      double swing = Math.abs(joint.b.spin - joint.a.spin) * h;
      joint.slack = angle - swing > joint.lower && angle + swing < joint.upper;
      for (int i = 0; !joint.slack && i < joint.rows.length; i++) {
        joint.rows[i].update(joint);
      }
    }
    return joint.slack;
  }

  static void finish(JointConstraint[] joints, int count, double perStep) {
    for (int i = 0; i < count; i++) {
      JointConstraint joint = joints[i];
      joint.forceX *= perStep;
      joint.forceY *= perStep;
      joint.torque *= perStep;
      for (int row = 0; !joint.slack && row < joint.rows.length; row++) {
        joint.rowImpulses[joint.rows[row].job] = joint.rows[row].impulse;
      }
    }
  }
}
