package dev.pekoe.physics.internal;

/**
 * Takes the sub-steps of one batch. Each adds gravity, applies the last one's impulses, solves the
 * constraints as stiff springs, moves the bodies, and solves again without the springs' push.
 *
 * <p>A constraint's impulses are all that changes a body's velocity within a sub-step. So after the
 * first, the warm start is that change once more, and needs no pass over the constraints.
 */
final class Solver {
  /** Frequencies are in cycles a sub-step. */
  private static final double CONTACT_FREQUENCY = 0.16;

  private static final double GROUND_FREQUENCY = 0.25;
  private static final double CONTACT_DAMPING = 10;
  private static final double JOINT_FREQUENCY = 0.25;
  private static final double JOINT_DAMPING = 2;

  /** In radians a sub-step. */
  private static final double FASTEST_SWING = 0.4;

  /** Shares of a body's size: the gap within which two touch, and the depth that counts as deep. */
  private static final double TOUCH = 0.01;

  private static final double DEEP = 0.2;

  private final PhysicsWorld physics;
  private final Restitution restitution;
  private final Softness contactSoftness = new Softness();
  private final Softness groundSoftness = new Softness();
  private final Softness jointSoftness = new Softness();
  private final Softness rigid = new Softness();

  /** Whether any island of the present batch is {@link Island#overwhelmed}. */
  private boolean overwhelmed;

  Solver(PhysicsWorld physics) {
    this.physics = physics;
    restitution = new Restitution(physics);
  }

  void solve(Batch batch) {
    int substeps = physics.substeps << batch.level;
    double h = physics.dt / substeps;
    double perSubstep = 1 / h;
    contactSoftness.set(CONTACT_FREQUENCY * perSubstep, CONTACT_DAMPING, h);
    groundSoftness.set(GROUND_FREQUENCY * perSubstep, CONTACT_DAMPING, h);
    jointSoftness.set(JOINT_FREQUENCY * perSubstep, JOINT_DAMPING, h);
    Pair[] contacts = batch.contacts.items;
    int contactCount = batch.contacts.size;
    Pair[] grounded = batch.grounded.items;
    int groundedCount = batch.grounded.size;
    JointConstraint[] joints = batch.joints;
    int jointCount = batch.jointCount;
    begin(batch.bodies, h);

    moveKinematic(0);
    JointSolver.locate(joints, jointCount);
    int withRows = JointSolver.warmStart(joints, jointCount) ? jointCount : 0;
    ContactSolver.warmStart(contacts, contactCount);
    ContactSolver.warmStart(grounded, groundedCount);
    for (int step = 1; step <= substeps; step++) {
      if (step > 1) {
        accelerate(batch.bodies);
      }
      JointSolver.pushRows(joints, withRows, jointSoftness, h);
      JointSolver.solvePins(joints, jointCount, jointSoftness);
      ContactSolver.push(contacts, contactCount, contactSoftness, perSubstep);
      ContactSolver.push(grounded, groundedCount, groundSoftness, perSubstep);

      move(batch.bodies, h);
      moveKinematic(step * h);

      JointSolver.follow(joints, jointCount, true);
      JointSolver.relaxRows(joints, withRows, h);
      JointSolver.solvePins(joints, jointCount, rigid);
      ContactSolver.relax(contacts, contactCount, perSubstep);
      ContactSolver.relax(grounded, groundedCount, perSubstep);
    }
    JointSolver.finish(joints, jointCount, perSubstep / substeps);
    end(contacts, contactCount);
    end(grounded, groundedCount);
    restitution.solve();
    if (overwhelmed) {
      overwhelmed = false;
      EnergyLimit.enforce(physics.islands, batch, substeps);
    }
  }

  private void begin(BodyList bodies, double h) {
    double gainX = physics.gravityX * h;
    double gainY = physics.gravityY * h;
    Body[] items = bodies.items;
    for (int i = 0, count = bodies.size; i < count; i++) {
      Body body = items[i];
      body.gainX = gainX * body.gravityScale + body.forceX * body.invMass * h;
      body.gainY = gainY * body.gravityScale + body.forceY * body.invMass * h;
      body.gainSpin = body.torque * body.invInertia * h;
      body.drag = body.damping == 0 ? 1 : 1 / (1 + h * body.damping);
      body.spinDrag = body.spinDamping == 0 ? 1 : 1 / (1 + h * body.spinDamping);
      body.beginSubsteps();
      body.coldX = body.vx * body.drag + body.gainX;
      body.coldY = body.vy * body.drag + body.gainY;
      body.coldSpin = body.spin * body.spinDrag + body.gainSpin;
      body.vx = body.coldX;
      body.vy = body.coldY;
      body.spin = body.coldSpin;
      limitSpin(body, h);
    }
  }

  private static void accelerate(BodyList bodies) {
    Body[] items = bodies.items;
    for (int i = 0, count = bodies.size; i < count; i++) {
      Body body = items[i];
      double x = body.vx * body.drag + body.gainX;
      double y = body.vy * body.drag + body.gainY;
      double spin = body.spin * body.spinDrag + body.gainSpin;
      body.vx += x - body.coldX;
      body.vy += y - body.coldY;
      body.spin += spin - body.coldSpin;
      body.coldX = x;
      body.coldY = y;
      body.coldSpin = spin;
    }
  }

  /** A joint cannot follow an anchor that swings far in one sub-step, and would gain energy. */
  private void limitSpin(Body body, double h) {
    if (body.tethered && Math.abs(body.spin) * h > FASTEST_SWING) {
      double excess = body.spin - Math.signum(body.spin) * FASTEST_SWING / h;
      body.spin -= excess;
      body.coldSpin -= excess;
      physics.islands.of(body).overwhelmed = true;
      overwhelmed = true;
    }
  }

  private void move(BodyList bodies, double h) {
    Body[] items = bodies.items;
    for (int i = 0, count = bodies.size; i < count; i++) {
      Body body = items[i];
      body.dx += body.vx * h;
      body.dy += body.vy * h;
      if (body.jointed) {
        limitSpin(body, h);
        body.turn += body.spin * h;
        turn(body);
      } else {
        body.turn += body.spin * h;
      }
    }
  }

  /** Puts the solids that move where they are at a time in the step. */
  void moveKinematic(double seconds) {
    BodyList solids = physics.islands.kinematic;
    for (int i = 0; i < solids.size; i++) {
      Body body = solids.items[i];
      body.dx = body.vx * seconds;
      body.dy = body.vy * seconds;
      body.turn = body.spin * seconds;
      if (body.jointed) {
        turn(body);
      }
    }
  }

  private static void turn(Body body) {
    double cos = Body.cos(body.turn);
    double sin = Body.sin(body.turn);
    body.nowCos = body.cos * cos - body.sin * sin;
    body.nowSin = body.sin * cos + body.cos * sin;
  }

  private void end(Pair[] contacts, int count) {
    boolean changed = false;
    for (int i = 0; i < count; i++) {
      Pair pair = contacts[i];
      double gap = pair.twoPoints && pair.gap2 < pair.gap1 ? pair.gap2 : pair.gap1;
      boolean touching = gap < TOUCH * pair.size || pair.totalImpulse > 0;
      changed |= touching != pair.touching;
      pair.touching = touching;
      if (pair.grounded) {
        Body body = pair.b;
        body.pressed |= pair.a.moving || gap < -DEEP * pair.fixtureB.depth;
        body.slowTicks = pair.a.restless ? -1 : body.slowTicks;
      }
      if (pair.bounces && pair.totalImpulse > 0) {
        restitution.offer(pair);
      }
    }
    physics.pairs.touchChanged |= changed;
  }
}
