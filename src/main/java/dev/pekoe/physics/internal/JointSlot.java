package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.ecs.Component;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Breakable;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Spring;
import dev.pekoe.physics.internal.JointRow.Axis;
import dev.pekoe.physics.internal.JointRow.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A joint's entity: checks its components, and turns them into a {@link JointConstraint}. */
final class JointSlot extends Slot {
  static final List<Class<? extends Component>> TYPES =
      List.of(Joint.class, Motor.class, JointLimit.class, Spring.class, Breakable.class);

  private static final JointRow[] NO_ROWS = {};
  private static final Spring WHEEL_SPRING = new Spring(4, 0.7);
  private static final Spring DRAG_SPRING = new Spring(6, 0.9);

  /** How quickly a dragged body's swinging dies away, as a share of its spin in a second. */
  private static final double DRAG_SPIN_DAMPING = 4;

  /** The most that a hand accelerates a body, in its sizes a second, each second. */
  private static final double DRAG_STRENGTH = 2000;

  final JointConstraint constraint;
  @Nullable Joint joint;
  @Nullable Breakable breakable;
  @Nullable JointRow motorRow;
  @Nullable JointSlot nextOfBody;
  int digest;

  /** State: the indexes of the bodies that the last step saw it join. The world's is -1. */
  int seenA = -1;

  int seenB = -1;

  /** State: the {@link #kind} that the last step saw. */
  int seenKind;

  /** Whether the constraint fits the components, and both of its bodies were there. */
  boolean built;

  /** What it makes of its bodies: see {@link Body#tethered} and {@link Body#loadBearing}. */
  boolean tethersA;

  boolean tethersB;
  boolean bears;
  boolean letsCollide;

  /** Whether a motor or a hand may be moving it. */
  boolean driven;

  private @Nullable Motor motor;
  private @Nullable JointLimit limit;
  private @Nullable Spring spring;

  JointSlot(int index, Body ground) {
    super(index);
    constraint = new JointConstraint(ground);
  }

  void readComponents() {
    Joint next = read(Joint.class);
    joint = next;
    motor = read(Motor.class);
    limit = read(JointLimit.class);
    spring = read(Spring.class);
    breakable = read(Breakable.class);
    built = false;
    digest = 0;
    if (next == null) {
      return;
    } else if (next.kind() == null || next.b() == null || next.b().equals(next.a())) {
      throw new IllegalArgumentException(
          "Joint.kind and Joint.b of "
              + entity()
              + " must be given, and Joint.a must be another entity");
    }
    digest = Digest.of(next.kind().ordinal(), next.a() == null ? 0 : next.a().id(), next.b().id());
    take(Limits.Range.COORDINATE, next.anchorAx(), "Joint.anchorAx");
    take(Limits.Range.COORDINATE, next.anchorAy(), "Joint.anchorAy");
    take(Limits.Range.COORDINATE, next.anchorBx(), "Joint.anchorBx");
    take(Limits.Range.COORDINATE, next.anchorBy(), "Joint.anchorBy");
    take(Limits.Range.COORDINATE, next.angle(), "Joint.angle");
    take(Limits.Range.COORDINATE, next.axis(), "Joint.axis");
    take(Limits.Range.SIZE, next.length(), "Joint.length");
    digest = Digest.mix(digest, kind());
    if (motor != null) {
      take(Limits.Range.COORDINATE, motor.speed(), "Motor.speed");
      take(Limits.Range.STRENGTH, motor.strength(), "Motor.strength");
    }
    if (limit != null) {
      take(Limits.Range.COORDINATE, limit.lower(), "JointLimit.lower");
      take(Limits.Range.SIZE, limit.upper() - limit.lower(), "JointLimit.upper less lower");
    }
    if (spring != null) {
      take(Limits.Range.SIZE, spring.frequency(), "Spring.frequency");
      take(Limits.Range.SIZE, spring.damping(), "Spring.damping");
      take(Limits.Range.COORDINATE, spring.rest(), "Spring.rest");
    }
    if (breakable != null) {
      take(Limits.Range.STRENGTH, breakable.force(), "Breakable.force");
      take(Limits.Range.STRENGTH, breakable.torque(), "Breakable.torque");
    }
  }

  /** A number for its kind and the jobs that it has. When that changes, its impulses are void. */
  int kind() {
    int jobs = (motor == null ? 0 : 1) + (limit == null ? 0 : 2) + (spring == null ? 0 : 4);
    return joint == null ? 0 : 8 * joint.kind().ordinal() + jobs;
  }

  private void take(Limits.Range range, double value, String field) {
    range.require(value, field, Objects.requireNonNull(watch).table, row);
    digest = Digest.of(digest, value);
  }

  /** Makes the constraint fit the components and the bodies. */
  void build(Joint parts, Body a, Body b) {
    built = true;
    Joint.Kind kind = parts.kind();
    JointConstraint made = constraint;
    made.a = a;
    made.b = b;
    made.firstIndex = b.dynamic ? a.index : b.index;
    made.secondIndex = b.dynamic ? b.index : a.index;
    made.grounded = !a.dynamic || !b.dynamic;
    made.localAx = parts.anchorAx() - a.offsetX + 0;
    made.localAy = parts.anchorAy() - a.offsetY + 0;
    made.localBx = parts.anchorBx() - b.offsetX + 0;
    made.localBy = parts.anchorBy() - b.offsetY + 0;
    made.axisX = Maths.cos(parts.axis());
    made.axisY = Maths.sin(parts.axis());
    double give = a.invInertia + b.invInertia;
    made.turningMass = give > 0 ? 1 / give : 0;
    made.restAngle = parts.angle() + 0;
    made.length = parts.length() + 0;
    made.pinned = kind == Joint.Kind.HINGE || kind == Joint.Kind.WELD;

    made.lower = limit == null || kind == Joint.Kind.WHEEL ? -Double.MAX_VALUE : limit.lower();
    made.upper = limit == null || kind == Joint.Kind.WHEEL ? Double.MAX_VALUE : limit.upper();
    List<JointRow> rows = new ArrayList<>();
    motorRow = null;
    if (kind == Joint.Kind.DRAG) {
      JointRow calm = new JointRow(Axis.TURN, Job.SPRING, 0);
      calm.damping = DRAG_SPIN_DAMPING * turningMass();
      rows.add(calm);
      for (Job job : List.of(Job.PULL_X, Job.PULL_Y)) {
        JointRow pull = new JointRow(job == Job.PULL_X ? Axis.ALONG : Axis.ACROSS, job, 0);
        tune(pull, spring == null ? DRAG_SPRING : spring, b.mass);
        pull.most = DRAG_STRENGTH * b.mass * b.size;
        pull.least = -pull.most;
        rows.add(pull);
      }
    } else {
      addRows(kind, rows);
    }
    made.onlyLimits = kind == Joint.Kind.HINGE && limit != null && rows.size() == 2;
    made.rows = rows.toArray(NO_ROWS);
    boolean guided = kind == Joint.Kind.SLIDER || kind == Joint.Kind.WHEEL;
    tethersA = guided || Maths.length(made.localAx, made.localAy) > a.size / 100;
    tethersB = Maths.length(made.localBx, made.localBy) > b.size / 100;
    bears = kind != Joint.Kind.DRAG;
    letsCollide = kind == Joint.Kind.ROD || kind == Joint.Kind.ROPE;
    driven = !bears || (motor != null && motor.speed() != 0);
  }

  private void addRows(Joint.Kind kind, List<JointRow> rows) {
    boolean wheel = kind == Joint.Kind.WHEEL;
    boolean guided = wheel || kind == Joint.Kind.SLIDER;
    Axis free = constraint.pinned ? Axis.TURN : guided ? Axis.ALONG : Axis.DISTANCE;
    Spring used = wheel && spring == null ? WHEEL_SPRING : spring;
    if (used != null) {
      Body a = constraint.a;
      double mass = free == Axis.TURN ? turningMass() : 1 / (a.invMass + constraint.b.invMass);
      mass = wheel && a.dynamic ? a.mass / 2 : mass;

      JointRow row = new JointRow(free, Job.SPRING, used.rest());
      tune(row, used, mass);
      row.most = kind == Joint.Kind.ROPE ? 0 : row.most;
      rows.add(row);
    }
    if (motor != null) {
      JointRow row = new JointRow(wheel ? Axis.TURN : free, Job.MOTOR, motor.speed());
      row.least = 0 - motor.strength();
      row.most = kind == Joint.Kind.ROPE ? 0 : motor.strength() + 0;
      rows.add(row);
      motorRow = row;
    }
    if (limit != null) {
      rows.add(bound(free, Job.LOWER, limit.lower()));
      rows.add(bound(free, Job.UPPER, limit.upper()));
    }
    boolean plain = rows.isEmpty();
    if (kind == Joint.Kind.ROPE && used == null && limit == null) {
      rows.add(bound(free, Job.UPPER, 0));
    } else if (kind == Joint.Kind.SLIDER || (plain && kind == Joint.Kind.WELD)) {
      rows.add(new JointRow(Axis.TURN, Job.LOCK, 0));
    }
    if (guided || (plain && kind == Joint.Kind.ROD)) {
      rows.add(new JointRow(guided ? Axis.ACROSS : free, Job.GUIDE, 0));
    }
  }

  private static void tune(JointRow row, Spring spring, double mass) {
    double omega = Maths.TAU * spring.frequency();
    row.stiffness = mass * omega * omega;
    row.damping = 2 * mass * omega * spring.damping();
  }

  private static JointRow bound(Axis axis, Job job, double travel) {
    JointRow row = new JointRow(axis, job, travel);
    row.least = job == Job.LOWER ? 0 : row.least;
    row.most = job == Job.UPPER ? 0 : row.most;
    return row;
  }

  /** The inertia that a torque between the two meets, if they turn about the anchor. */
  double turningMass() {
    double give = giveA() + giveB();
    return give > 0 ? 1 / give : 0;
  }

  double giveA() {
    return give(constraint.a, constraint.localAx, constraint.localAy);
  }

  double giveB() {
    return give(constraint.b, constraint.localBx, constraint.localBy);
  }

  private static double give(Body body, double x, double y) {
    return body.invInertia == 0 ? 0 : 1 / (body.inertia + body.mass * (x * x + y * y));
  }
}
