package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.broadphase.EditLog;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.ecs.Edits;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Exposure;
import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Dynamics;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.RigidBody;

/** The parts of physics, and the step that runs them. It is the service that holds their state. */
public final class PhysicsWorld implements Stateful {
  public static final int MAX_SUBSTEPS = 64;
  private static final double SUBSTEPS_A_SECOND = 240;

  /** Shapes that are nearer than this share of the smaller body's size get a contact. */
  private static final double MARGIN = 0.02;

  /** State. */
  public double gravityX;

  public double gravityY;
  public boolean sleeps = true;
  public int substeps;

  public ContactEvents events;
  public final UsageCheck usage;
  final World world;
  final double dt;

  /** What a joint with no first entity is fixed to. */
  final Body ground = new Body(-1);

  final Collide collide = new Collide();
  Bodies bodies;
  Proxies proxies;
  Tiles tiles;
  PairList pairs;
  JointSet joints;
  Islands islands;
  Sleep sleep;

  /** State: the {@link Forces} for the next step. */
  DoubleList pending;

  double gravity;

  /** The world's revision at the last step, and at the last look at the components. */
  int steppedAt = -1;

  private int refreshedAt = -1;

  /** Whether that look was only at the entities in {@link #edits}, and found no pairs. */
  private boolean refreshedFromEdits;

  final EditLog edits;
  private final Exposure exposure;

  /** Whether the boxes of awake bodies are still those from before the last step. */
  private boolean unmeasured;

  /** Whether movement has moved what is no rigid body since the components were last read. */
  private boolean solidsMoved;

  NarrowPhase narrowPhase;
  private Solver solver;
  TunnelGuard guard;
  private SavedState saved;
  private BodyList forced;
  private final CollisionBridge bridge = new CollisionBridge(this);
  private final CacheUsage cacheUsage = new CacheUsage();

  public PhysicsWorld(World world) {
    this.world = world;
    dt = world.dt();
    substeps = Math.min(MAX_SUBSTEPS, Math.max(1, Maths.round(dt * SUBSTEPS_A_SECOND)));
    edits = new EditLog(world, Bodies.sources());
    exposure = Edits.of(world).exposure;
    makeParts();
    usage = new UsageCheck(world);
    configure(0, 980, true, substeps);
    world.addService(this);
    world.addService(new Dynamics(RigidBody.class, unused -> step()));
    world.service(ContactManager.class).broadPhase.sync.turned = bridge;
  }

  private void makeParts() {
    bodies = new Bodies(this);
    proxies = new Proxies(this);
    tiles = new Tiles(this);
    pairs = new PairList(this);
    joints = new JointSet(this);
    islands = new Islands(this);
    sleep = new Sleep(this);
    narrowPhase = new NarrowPhase(this);
    solver = new Solver(this);
    guard = new TunnelGuard(this);
    events = new ContactEvents(this);
    saved = new SavedState(this);
    forced = new BodyList();
    pending = new DoubleList();
  }

  /** Gives back the memory of every cache, by restoring the present state into new parts. */
  void dropCaches() {
    StateBuffer state = new StateBuffer(this, StateBuffer.Scope.WHOLE, null, new MemoryTally());
    makeParts();
    bridge.dropCaches();
    StateCursor.restore(state, this);
  }

  /** Any change wakes every body. */
  public void configure(double x, double y, boolean maySleep, int substepCount) {
    if (x != gravityX || y != gravityY || maySleep != sleeps || substepCount != substeps) {
      setSettings(x + 0, y + 0, maySleep, substepCount);
      for (int i = 0; i < bodies.all.size; i++) {
        Body body = bodies.all.items[i];
        if (body.island != 0) {
          body.island = 0;
          body.seenPose = 0;
          body.slowTicks = 0;
          bodies.markDirty(body);
        }
      }
      for (int i = 0; i < pairs.all.size; i++) {
        pairs.all.items[i].recyclable = false;
      }
    }
  }

  private void setSettings(double x, double y, boolean maySleep, int substepCount) {
    gravityX = x;
    gravityY = y;
    gravity = Maths.length(x, y);
    sleeps = maySleep;
    substeps = substepCount;
  }

  /** The gap within which a body of a size has a contact: a little more than a tick's fall. */
  double margin(double size) {
    return MARGIN * size + gravity * dt * dt;
  }

  /** About the speed of a fall through a size. With little gravity, it is a few sizes a second. */
  double fallSpeed(double size) {
    return Math.sqrt(Math.max(gravity, 10 * size) * size);
  }

  /** The least speed that is an impact, and bounces. A tick of gravity must not be one. */
  double impactSpeed(double size) {
    return Math.max(Math.sqrt(gravity * size) / 4, Math.max(1.5 * gravity * dt, size / 100));
  }

  private void step() {
    if (cacheUsage.isMostlyUnused(this) && steppedAt != world.revision() && !events.hasDetected()) {
      dropCaches();
    }
    usage.beforeStep();
    events.touchersStale = true;
    refresh(true);
    joints.refresh();
    Forces.apply(this, forced);
    sleep.notice();
    wakeAndList();
    BodyList moving = bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      moving.items[i].travelFor(dt);
      proxies.measure(moving.items[i]);
    }
    joints.anticipate();
    proxies.update();
    narrowPhase.begin();
    do {
      wakeAndList();
      pairs.relist(true);
      narrowPhase.run();
    } while (sleep.pending);
    narrowPhase.end();
    islands.arrange();
    solver.moveKinematic(dt);
    // Each batch is finished while it is in the cache, unless a flipper must still be where it was.
    boolean flippers = guard.markStruck();
    for (int i = 0; i < islands.batchCount; i++) {
      solver.solve(islands.batches.get(i));
      if (!flippers) {
        guard.check(islands.batches.get(i).bodies);
        moveBodies(islands.batches.get(i).bodies);
      }
    }
    if (flippers) {
      guard.check(moving);
      guard.forgetFlippers();
      moveBodies(moving);
    }
    joints.breakOverloaded();
    sleep.settle();
    for (; forced.size > 0; forced.size--) {
      Body body = forced.items[forced.size - 1];
      body.forceX = 0;
      body.forceY = 0;
      body.torque = 0;
    }
    steppedAt = world.revision();
    unmeasured = true;
    solidsMoved = true;
  }

  private void wakeAndList() {
    do {
      sleep.flush();
      bodies.listMoving();
      joints.relist();
    } while (sleep.pending);
  }

  private void moveBodies(BodyList moving) {
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      if (!body.rigid) {
        continue;
      }
      body.turnTo(body.angle + body.turn);
      body.place(
          body.centreX + body.dx - (body.cos * body.offsetX - body.sin * body.offsetY),
          body.centreY + body.dy - (body.sin * body.offsetX + body.cos * body.offsetY),
          body.angle);
      body.vx += 0;
      body.vy += 0;
      body.spin += 0;
      bodies.write(body);
      if (sleeps) {
        sleep.observe(body);
      } else {
        body.slowTicks = 0;
      }
    }
  }

  /** Reads the components. Straight after a step, those of rigid bodies are known. */
  private void refresh(boolean rigidToo) {
    edits.discard();
    read(rigidToo);
  }

  private void read(boolean rigidToo) {
    refreshedFromEdits = false;
    bodies.refresh(rigidToo);
    tiles.refresh();
    refreshedAt = world.revision();
    solidsMoved = false;
  }

  /** For detection, which always sees where things are. */
  void refreshForDetection() {
    refresh(steppedAt != world.revision());
  }

  /** For a query, which like any other sees things as the last step or detection did. */
  void refreshForQuery() {
    if (refreshedAt != world.revision() || solidsMoved) {
      refreshOutdated();
    }
    if (refreshedFromEdits) {
      proxies.updateForQueries();
    } else {
      measure();
    }
  }

  /** Between ticks, reading every body for the query after each edit would take quadratic time. */
  private void refreshOutdated() {
    boolean finished = false;
    exposure.suspended = true;
    try {
      boolean rowsChanged = bodies.watches.findChangedTables();
      if (!solidsMoved && edits.isComplete(rowsChanged)) {
        bodies.refresh(edits.unread(rowsChanged, bodies.watches.tables));
        tiles.source.refresh();
        refreshedAt = world.revision();
        refreshedFromEdits = true;
      } else {
        read(steppedAt != world.revision());
        edits.skipAll(rowsChanged);
      }
      finished = true;
    } finally {
      exposure.suspended = false;
      if (!finished) {
        // A value was refused. The next query must read everything, and refuse it again.
        edits.discard();
      }
    }
  }

  /** Brings the broad phase up to date, with boxes that cover the moves that were just made. */
  void measure() {
    for (int i = 0; unmeasured && i < bodies.moving.size; i++) {
      Body body = bodies.moving.items[i];
      travelBack(body);
      proxies.measure(body);
    }
    unmeasured = false;
    proxies.update();
  }

  /** Sets a body's travel to the reverse of the move that it has just made. */
  void travelBack(Body body) {
    if (steppedAt == world.revision() && body.moving && (body.rigid || body.isSolid())) {
      body.travelX = -body.dx;
      body.travelY = -body.dy;
      body.travelTurn = -body.turn;
    } else {
      body.travelFor(-dt);
    }
  }

  public boolean isAsleep(Entity entity) {
    Body body = entity.index() < bodies.all.size ? bodies.at(entity.index()) : ground;
    return world.isAlive(entity) && body.seenGeneration == entity.generation() && body.island != 0;
  }

  /** A joint's force or torque. One that no step has seen yet has none. */
  public double load(Entity entity, boolean torque) {
    world.get(entity, Joint.class);
    JointSlot slot = joints.at(entity.index());
    JointConstraint joint = slot.constraint;
    double load = torque ? Math.abs(joint.torque) : Maths.length(joint.forceX, joint.forceY);
    return slot.seenGeneration == entity.generation() ? load : 0;
  }

  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.subject("physics");
    out.writeDouble("gravity x", gravityX);
    out.writeDouble("gravity y", gravityY);
    out.writeBoolean("sleeps", sleeps);
    out.writeInt("sub-steps", substeps);
    saved.save(out);
  }

  @Override
  public void restore(StateReader in) {
    usage.restored();
    double before = gravity;
    setSettings(in.readDouble(), in.readDouble(), in.readBoolean(), in.readInt());
    saved.restore((StateCursor) in, gravity == before);
    events.touchersStale = true;
    pairs.stale = true;
    pairs.unbound = true;
    pairs.allUnbound = true;
    joints.stale = true;
    joints.restored = true;
    islands.stale = true;
  }
}
