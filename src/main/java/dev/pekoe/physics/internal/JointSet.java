package dev.pekoe.physics.internal;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Breakable;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.JointBroke;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link JointSlot} for each joint up to date, and lists those that the step solves. */
final class JointSet {
  /** By entity index. An index that has never been a joint's has null. */
  final List<@Nullable JointSlot> slots = new ArrayList<>();

  /** Those with a body that is awake, by index. */
  final List<JointConstraint> awake = new ArrayList<>();

  /** Whether a joint or a body has changed, or only which are moving, since they were listed. */
  boolean stale;

  boolean awakeStale;

  /** Whether what each joint last saw has been replaced. */
  boolean restored;

  /** How many slots have been made. */
  int made;

  final TableWatches watches;
  private final PhysicsWorld physics;
  private final JointConstraint[] one = new JointConstraint[1];

  /** Those that have both of their bodies. */
  private final List<JointSlot> whole = new ArrayList<>();

  private final List<JointSlot> motors = new ArrayList<>();
  private final List<JointSlot> breakables = new ArrayList<>();
  private final BodyList jointed = new BodyList();

  JointSet(PhysicsWorld physics) {
    this.physics = physics;
    watches =
        new TableWatches(List.of(physics.world.query(Joint.class)), JointSlot.TYPES, this::at);
  }

  JointSlot at(int index) {
    while (slots.size() <= index) {
      slots.add(null);
    }
    JointSlot slot = slots.get(index);
    if (slot == null) {
      slot = new JointSlot(index, physics.ground);
      slots.set(index, slot);
      made++;
    }
    return slot;
  }

  /** Reads what has changed. Only a step calls it. */
  void refresh() {
    watches.compare(true);
    for (Slot slot = watches.nextChanged(); slot != null; slot = watches.nextChanged()) {
      ((JointSlot) slot).readComponents();
      watches.done(slot);
      stale = true;
    }
  }

  /** Wakes what a changed or moving joint holds, and despawns each joint that has lost a body. */
  void relist() {
    if (stale) {
      stale = false;
      awakeStale = true;
      connect();
    }
    if (!awakeStale) {
      return;
    }
    awakeStale = false;
    awake.clear();
    motors.clear();
    breakables.clear();
    physics.islands.stale = true;
    for (int i = 0; i < whole.size(); i++) {
      JointSlot slot = whole.get(i);
      int marked = marksOf(slot);
      Body a = slot.constraint.a;
      Body b = slot.constraint.b;
      if ((marked & Bodies.MOVING) != 0 && (a.dynamic || b.dynamic)) {
        physics.sleep.wake(a);
        physics.sleep.wake(b);
        awake.add(slot.constraint);
        if (slot.driven || a.restless || b.restless) {
          motors.add(slot);
        }
        if (slot.breakable != null) {
          breakables.add(slot);
        }
      }
    }
  }

  private int marksOf(JointSlot slot) {
    byte[] marks = physics.bodies.marks;
    return (slot.seenA < 0 ? 0 : marks[slot.seenA]) | (slot.seenB < 0 ? 0 : marks[slot.seenB]);
  }

  /** Tells each body of its joints. */
  private void connect() {
    for (int i = 0; i < jointed.size; i++) {
      Body body = jointed.items[i];
      body.jointed = false;
      body.loadBearing = false;
      body.tethered = false;
      body.firstJoint = null;
    }
    jointed.size = 0;
    whole.clear();
    for (int i = 0; i < slots.size(); i++) {
      JointSlot slot = slots.get(i);
      if (slot == null || (slot.joint == null && slot.seenGeneration == 0)) {
        continue;
      }
      if (restored || !slot.built || (marksOf(slot) & Bodies.CHANGED) != 0) {
        resolve(slot);
      }
      if (slot.built) {
        whole.add(slot);
        Body b = slot.constraint.b;
        mark(slot.constraint.a, slot.bears, slot.tethersA);
        mark(b, slot.bears, slot.tethersB);
        if (!slot.letsCollide) {
          slot.nextOfBody = b.firstJoint;
          b.firstJoint = slot;
        }
      }
    }
    restored = false;
  }

  private void resolve(JointSlot slot) {
    Joint joint = slot.joint;
    Body a = joint == null ? null : bodyOf(joint.a());
    Body b = joint == null ? null : bodyOf(joint.b());
    if (joint == null || a == null || b == null) {
      slot.built = false;
      notice(slot, 0, -1, -1);
      if (joint != null && !(isComing(joint.a(), a) && isComing(joint.b(), b))) {
        physics.world.despawn(slot.entity());
      }
      return;
    }
    notice(slot, slot.generation, a.index, b.index);
    if (!slot.built || (marksOf(slot) & Bodies.CHANGED) != 0) {
      slot.build(joint, a, b);
    }
  }

  private @Nullable Body bodyOf(@Nullable Entity entity) {
    return entity == null ? physics.ground : physics.bodies.of(entity);
  }

  /** One that lives and has no collider for now may get one back. */
  private boolean isComing(@Nullable Entity entity, @Nullable Body body) {
    return body != null || entity == null || physics.world.isAlive(entity);
  }

  private void mark(Body body, boolean bears, boolean tethers) {
    body.tethered |= tethers;
    if (!body.jointed) {
      body.jointed = true;
      jointed.add(body);
    }
    body.loadBearing |= bears;
  }

  private void notice(JointSlot slot, int generation, int a, int b) {
    boolean other = slot.seenGeneration != generation || slot.seenA != a || slot.seenB != b;
    if (!other && (generation == 0 || slot.seenDigest == slot.digest)) {
      return;
    }
    wake(slot.seenA);
    wake(slot.seenB);
    wake(a);
    wake(b);

    JointConstraint constraint = slot.constraint;
    if (other || slot.seenKind != slot.kind()) {
      markChanged(slot.seenB);
      markChanged(b);
      constraint.scaleImpulses(0);
      constraint.level = 0;
      constraint.forceX = 0;
      constraint.forceY = 0;
      constraint.torque = 0;
    }
    slot.seenGeneration = generation;
    slot.seenDigest = slot.digest;
    slot.seenKind = slot.kind();
    slot.seenA = a;
    slot.seenB = b;
  }

  private void markChanged(int index) {
    if (index >= 0) {
      physics.bodies.markChanged(physics.bodies.at(index));
    }
  }

  private void wake(int index) {
    if (index >= 0) {
      physics.sleep.wake(physics.bodies.at(index));
      physics.bodies.at(index).slowTicks = 0;
    }
  }

  /**
   * Adds to the bodies' travel what their motors are about to, so that a flipper that starts from
   * rest is swept too. It also keeps awake whatever is driven.
   */
  void anticipate() {
    double dt = physics.dt;
    for (int i = 0; i < motors.size(); i++) {
      JointSlot slot = motors.get(i);
      JointConstraint joint = slot.constraint;
      Body a = joint.a;
      Body b = joint.b;
      JointRow motor = slot.motorRow;
      boolean drives = true;
      if (motor != null && motor.target != 0) {
        a.beginSubsteps();
        b.beginSubsteps();
        one[0] = joint;
        JointSolver.locate(one, 1);
        motor.update(joint);
        double speed = joint.motorSpeed(motor, dt);
        double gain = speed - motor.speed(a, b);
        drives = a.restless || b.restless || Math.abs(speed) > Math.abs(motor.target) / 100;
        // A wheel that spins faster reaches no further.
        if (gain * speed > 0 && (joint.pinned || !motor.turns)) {
          drive(slot, motor, gain, dt);
          physics.proxies.measure(a);
          physics.proxies.measure(b);
        }
        if (joint.pinned) {
          physics.guard.noteSwing(a);
          physics.guard.noteSwing(b);
        }
      }
      if (drives) {
        a.slowTicks = a.rigid ? -1 : 0;
        b.slowTicks = b.rigid ? -1 : 0;
      }
    }
  }

  private static void drive(JointSlot slot, JointRow motor, double gain, double dt) {
    JointConstraint joint = slot.constraint;
    Body a = joint.a;
    Body b = joint.b;
    boolean turns = motor.turns;
    double mass = turns ? slot.turningMass() : 1 / (a.invMass + b.invMass);
    double push = Maths.clamp(gain * mass, motor.least * dt, motor.most * dt) * dt;
    double turnA = turns ? -push * slot.giveA() : 0;
    double turnB = turns ? push * slot.giveB() : 0;
    if (a.dynamic) {
      a.travelTurn += turnA;
      a.travelX += turnA * joint.armAy - push * a.invMass * motor.x;
      a.travelY -= turnA * joint.armAx + push * a.invMass * motor.y;
    }
    if (b.dynamic) {
      b.travelTurn += turnB;
      b.travelX += turnB * joint.armBy + push * b.invMass * motor.x;
      b.travelY -= turnB * joint.armBx - push * b.invMass * motor.y;
    }
  }

  void breakOverloaded() {
    World world = physics.world;
    for (int i = 0; i < breakables.size(); i++) {
      JointSlot slot = breakables.get(i);
      JointConstraint load = slot.constraint;
      Breakable most = slot.breakable;
      Joint joint = slot.joint;
      if (most != null
          && joint != null
          && (Maths.length(load.forceX, load.forceY) > most.force()
              || Math.abs(load.torque) > most.torque())) {
        Position at = new Position(load.b.centreX + load.armBx, load.b.centreY + load.armBy);
        world.emit(new JointBroke(slot.entity(), joint, at));
        world.despawn(slot.entity());
      }
    }
  }
}
