package dev.pekoe.physics.internal;

import dev.pekoe.math.Maths;
import dev.pekoe.physics.Spring;
import org.jspecify.annotations.Nullable;

/**
 * A joint as the solver sees it: two points that are held together, or not, and a {@link JointRow}
 * for each other thing that it does. Unlike a contact, it follows the bodies in every sub-step.
 */
final class JointConstraint {
  static final int JOBS = 6;
  static final JointRow[] NO_ROWS = {};

  /** A hand pulls with up to this many times a body's weight. */
  private static final double DRAG_STRENGTH = 60;

  Body a;
  Body b;
  boolean pinned;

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
  private double massXx;

  private double massXy;
  private double massYy;

  /** The anchors and the axis before rotation. */
  double localAx;

  double localAy;
  double localBx;
  double localBy;
  private double offsetX;
  private double offsetY;

  /** State: the mean force and torque of the last step. Within one, they are sums of impulses. */
  double forceX;

  double forceY;
  double torque;
  JointRow[] rows = NO_ROWS;

  /** For a drag: its spring, which takes the place of the solver's. */
  @Nullable Spring hand;

  double axisX;
  double axisY;
  double restAngle;
  double length;
  double lower;
  double upper;
  double substep;
  double perSubstep;

  /** The inertia that a torque between the two centres meets. */
  double turningMass;

  int place;

  /** State: the impulse of each job's row, and the {@link Batch} that all impulses are for. */
  final double[] rowImpulses = new double[JOBS];

  int level;
  private @Nullable Softness handSoftness;
  private double strongestPull;

  JointConstraint(Body ground) {
    a = ground;
    b = ground;
  }

  void setLevel(int next) {
    if (next != level) {
      scaleImpulses(Batch.rescale(level, next));
      level = next;
    }
  }

  void scaleImpulses(double scale) {
    impulseX = impulseX * scale + 0;
    impulseY = impulseY * scale + 0;
    for (int job = 0; job < JOBS; job++) {
      rowImpulses[job] = rowImpulses[job] * scale + 0;
    }
  }

  /** Starts a step, with the warm start. */
  void begin(double h, double perH, PhysicsWorld physics) {
    substep = h;
    perSubstep = perH;
    forceX = 0;
    forceY = 0;
    torque = 0;
    Spring spring = hand;
    if (spring != null) {
      handSoftness =
          (handSoftness == null ? new Softness() : handSoftness)
              .set(spring.frequency(), spring.damping(), h);
      double speed = physics.fallSpeed(b.size);
      strongestPull = DRAG_STRENGTH * b.mass * speed * speed / b.size * h;
    }
    locate();
    if (pinned) {
      applyAtPin(impulseX, impulseY);
    }
    for (JointRow row : rows) {
      row.update(this);
      row.impulse = rowImpulses[row.job] + 0;
      row.apply(a, b, row.impulse);
    }
  }

  /** Finds the anchors as the step begins. */
  void locate() {
    offsetX = b.centreX - a.centreX;
    offsetY = b.centreY - a.centreY;
    follow();
  }

  private void follow() {
    Body first = a;
    Body second = b;
    double ax = first.nowCos * localAx - first.nowSin * localAy;
    double ay = first.nowSin * localAx + first.nowCos * localAy;
    double bx = second.nowCos * localBx - second.nowSin * localBy;
    double by = second.nowSin * localBx + second.nowCos * localBy;
    armAx = ax;
    armAy = ay;
    armBx = bx;
    armBy = by;
    errorX = offsetX + (second.dx - first.dx) + (bx - ax);
    errorY = offsetY + (second.dy - first.dy) + (by - ay);
    double invMass = first.invMass + second.invMass;
    double xx = invMass + first.invInertia * ay * ay + second.invInertia * by * by;
    double xy = first.invInertia * ax * ay + second.invInertia * bx * by;
    double yy = invMass + first.invInertia * ax * ax + second.invInertia * bx * bx;
    double scale = 1 / (xx * yy - xy * xy);
    massXx = yy * scale;
    massXy = xy * scale;
    massYy = xx * scale;
  }

  void push(Softness soft) {
    for (JointRow row : rows) {
      row.solve(this, soft);
    }
    if (pinned) {
      Softness used = hand == null || handSoftness == null ? soft : handSoftness;
      solvePin(used.rate, used.massScale, used.impulseScale);
    }
  }

  /** Follows the bodies' move, which also turns the next warm start, and solves without a push. */
  void relax() {
    double torqueA = armAx * impulseY - armAy * impulseX;
    double torqueB = armBx * impulseY - armBy * impulseX;
    follow();
    a.coldSpin -= a.invInertia * (torqueA - (armAx * impulseY - armAy * impulseX));
    b.coldSpin += b.invInertia * (torqueB - (armBx * impulseY - armBy * impulseX));
    for (JointRow row : rows) {
      if (row.turns) {
        row.update(this);
        row.solve(this, null);
        torque += row.impulse;
      } else {
        row.carry(a, b, 1);
        row.update(this);
        row.carry(a, b, -1);
        row.solve(this, null);
        forceX += row.impulse * row.x;
        forceY += row.impulse * row.y;
      }
    }
    if (pinned && hand == null) {
      solvePin(0, 1, 0);
    }
    forceX += impulseX;
    forceY += impulseY;
  }

  void end(double perStep) {
    forceX *= perStep;
    forceY *= perStep;
    torque *= perStep;
    for (JointRow row : rows) {
      rowImpulses[row.job] = row.impulse;
    }
  }

  /** A motor stops at a limit, so that even one of any strength does not fight it. */
  double motorSpeed(JointRow motor, double seconds) {
    return motor.target > 0
        ? Math.min(motor.target, Math.max(0, upper - motor.travel) / seconds)
        : Math.max(motor.target, Math.min(0, lower - motor.travel) / seconds);
  }

  private void solvePin(double rate, double massScale, double impulseScale) {
    Body first = a;
    Body second = b;
    double vx = second.vx - second.spin * armBy - first.vx + first.spin * armAy + rate * errorX;
    double vy = second.vy + second.spin * armBx - first.vy - first.spin * armAx + rate * errorY;
    double x = -massScale * (massXx * vx + massXy * vy) - impulseScale * impulseX;
    double y = -massScale * (massXy * vx + massYy * vy) - impulseScale * impulseY;
    if (hand != null) {
      double share = Math.min(1, strongestPull / Maths.length(impulseX + x, impulseY + y));
      x = (impulseX + x) * share - impulseX;
      y = (impulseY + y) * share - impulseY;
    }
    impulseX += x;
    impulseY += y;
    applyAtPin(x, y);
  }

  private void applyAtPin(double x, double y) {
    Body first = a;
    Body second = b;
    first.vx -= first.invMass * x;
    first.vy -= first.invMass * y;
    first.spin -= first.invInertia * (armAx * y - armAy * x);
    second.vx += second.invMass * x;
    second.vy += second.invMass * y;
    second.spin += second.invInertia * (armBx * y - armBy * x);
  }
}
