package dev.pekoe.physics.internal;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.FootingColumns;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.RotationColumns;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.SpinColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.ShapeCollider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Body} for each entity with a collider up to date with its components. */
final class Bodies {
  static final int MOVING = 1;

  /** Its fixtures or its joints may be others than when the last step listed its pairs. */
  static final int CHANGED = 2;

  /** By entity index. The indexes that have never been asked for share {@link #vacant}. */
  final BodyList all = new BodyList();

  /** It has no entity, no fixtures and no state, and must not be given any. */
  private final Body vacant = new Body(-1);

  /** How many bodies have been made. */
  int made;

  /** State: by index, the {@link Body#seenPose} of a vacant index. Beyond its end, that is 0. */
  int[] vacantPoses = {};

  /** Those that the next step has to compare with what the last one saw. */
  final BodyList dirty = new BodyList();

  /** Those that are {@link Body#moving}, by index. */
  final BodyList moving = new BodyList();

  final IntList movingIndexes = new IntList();

  /** By index: {@link #MOVING} and {@link #CHANGED}, for passes that must not wait on each body. */
  byte[] marks = {};

  /** By index, for collision's list of contacts. */
  int[] generations = {};

  /** Whether {@link #moving} is out of date. */
  boolean movingChanged;

  /** How many bodies are sensors. */
  int sensors;

  /** For tests, which hold the work to a bound. */
  int rowsRead;

  final TableWatches watches;
  private final PhysicsWorld physics;

  Bodies(PhysicsWorld physics) {
    this.physics = physics;
    World world = physics.world;
    watches =
        new TableWatches(
            List.of(
                world.query(Position.class, Collider.class),
                world.query(Position.class, CircleCollider.class),
                world.query(Position.class, ShapeCollider.class),
                world.query(RigidBody.class),
                world.query(Solid.class)),
            Definition.TYPES,
            this::at);
  }

  /** The components with fields that a body is read from. */
  static List<Class<? extends Component>> sources() {
    List<Class<? extends Component>> types = new ArrayList<>(Definition.TYPES);
    types.addAll(
        List.of(Position.class, Velocity.class, Rotation.class, Spin.class, Footing.class));
    return types;
  }

  Body at(int index) {
    cover(index);
    if (all.items[index].index < 0) {
      all.items[index] = new Body(index);
      all.items[index].seenPose = vacantPose(index);
      made++;
    }
    return all.items[index];
  }

  int vacantPose(int index) {
    return index < vacantPoses.length ? vacantPoses[index] : 0;
  }

  /** Sets the last pose of an index with no entity, without making a body for it. */
  void restorePose(int index, int pose) {
    cover(index);
    if (all.items[index].index >= 0) {
      all.items[index].seenPose = pose;
      return;
    }
    if (index >= vacantPoses.length) {
      vacantPoses = Arrays.copyOf(vacantPoses, index + index / 4 + 16);
    }
    vacantPoses[index] = pose;
  }

  private void cover(int index) {
    while (all.size <= index) {
      all.add(vacant);
      if (marks.length < all.size) {
        marks = Arrays.copyOf(marks, 2 * all.size);
        generations = Arrays.copyOf(generations, 2 * all.size);
      }
    }
  }

  /** The body of an entity as it was last read, or null. */
  @Nullable Body of(Entity entity) {
    int index = entity.index();
    return index >= 0 && index < all.size && all.items[index].generation == entity.generation()
        ? all.items[index]
        : null;
  }

  /** Reads what has changed. Rigid bodies can be left out straight after a step. */
  void refresh(boolean rigidToo) {
    watches.compare(rigidToo);
    redefineChanged();
    for (int i = 0; i < watches.all.size(); i++) {
      TableWatches.Watch watch = watches.all.get(i);
      if (rigidToo || !watch.rigid || watch.rowsChanged) {
        readMotion(watch, 0, watch.table.size());
      }
    }
  }

  /** Reads some entities, given by index. No other may have changed since the last refresh. */
  void refresh(IntList edited) {
    watches.compare(edited, index -> index < all.size ? all.items[index] : null);
    redefineChanged();
    for (int i = 0; i < watches.all.size(); i++) {
      TableWatches.Watch watch = watches.all.get(i);
      IntList rows = watch.editedRows;
      for (int j = 0; j < rows.size; j++) {
        readMotion(watch, rows.values[j], Math.min(rows.values[j] + 1, watch.table.size()));
      }
    }
  }

  private void redefineChanged() {
    for (Slot slot = watches.nextChanged(); slot != null; slot = watches.nextChanged()) {
      redefine((Body) slot);
      watches.done(slot);
    }
  }

  void markDirty(Body body) {
    if (!body.dirty) {
      body.dirty = true;
      dirty.add(body);
    }
  }

  void setMoving(Body body, boolean now) {
    movingChanged |= body.moving != now;
    body.moving = now;
    marks[body.index] = (byte) ((marks[body.index] & CHANGED) | (now ? MOVING : 0));
  }

  void markChanged(Body body) {
    marks[body.index] = (byte) (marks[body.index] | CHANGED);
    physics.pairs.unbound = true;
    physics.pairs.stale = true;
  }

  void clearChanges() {
    for (int i = 0; i < all.size; i++) {
      marks[i] = (byte) (marks[i] & MOVING);
    }
  }

  void listMoving() {
    if (movingChanged) {
      movingChanged = false;
      physics.pairs.stale = true;
      physics.islands.stale = true;
      physics.joints.awakeStale = true;
      moving.size = 0;
      movingIndexes.size = 0;
      for (int i = 0; i < all.size; i++) {
        if ((marks[i] & MOVING) != 0) {
          movingIndexes.add(i);
          moving.add(all.items[i]);
        }
      }
    }
  }

  private void redefine(Body body) {
    TableWatches.Watch watch = body.watch;
    if (watch != null && watch.rigid && watch.position == null) {
      throw new IllegalArgumentException("The RigidBody of " + body.entity() + " has no Position");
    }

    Definition next = Definition.read(body::read);
    if (generations[body.index] != body.generation || !next.equals(body.definition)) {
      for (Fixture old : body.fixtures) {
        physics.proxies.remove(old);
      }
      // Should this throw, the old definition must not pass for current.
      generations[body.index] = -1;
      boolean sensed = body.isSensor() && body.fixtures.length > 0;
      body.define(next);
      sensors += (body.isSensor() && body.fixtures.length > 0 ? 1 : 0) - (sensed ? 1 : 0);
      generations[body.index] = body.generation;
      body.vx = 0;
      body.vy = 0;
      body.spin = 0;
      body.place(0, 0, 0);
      body.travelFor(0);
      if (watch != null && watch.position != null) {
        // No position equals this, so the pose is read next.
        body.x = Double.NaN;
      }
      markDirty(body);
      markChanged(body);
      physics.joints.stale = true;
      physics.tiles.stale |= body.isSolid() && body.fixtures.length == 0;
    }
  }

  private void readMotion(TableWatches.Watch watch, int from, int to) {
    PositionColumns position = watch.position;
    if (position == null) {
      return;
    }
    Table table = watch.table;
    Body[] slots = all.items;
    double[] xs = position.x;
    double[] ys = position.y;
    double[] vxs = watch.velocity == null ? null : watch.velocity.dx;
    double[] vys = watch.velocity == null ? null : watch.velocity.dy;
    double[] angles = watch.rotation == null ? null : watch.rotation.angle;
    double[] spins = watch.spin == null ? null : watch.spin.rate;
    FootingColumns footing = watch.footing;
    if (table.has(Slide.class) || table.has(Bounce.class)) {
      angles = null;
      spins = null;
    }
    rowsRead += to - from;
    for (int row = from; row < to; row++) {
      Body body = slots[table.index(row)];
      double vx = vxs == null ? 0 : vxs[row];
      double vy = vys == null ? 0 : vys[row];
      double angle = angles == null ? 0 : angles[row];
      double spin = spins == null ? 0 : spins[row];
      if (footing != null) {
        vx += footing.groundDx[row];
        vy += footing.groundDy[row];
      }
      if (xs[row] != body.x
          || ys[row] != body.y
          || angle != body.angle
          || vx != body.vx
          || vy != body.vy
          || spin != body.spin) {
        move(body, xs[row], ys[row], angle, vx, vy, spin);
      }
    }
  }

  private void move(
      Body body, double x, double y, double angle, double vx, double vy, double spin) {
    // One cheap test for the usual case. NaN fails it too.
    if (!(x * x + y * y + angle * angle + vx * vx + vy * vy + spin * spin
        <= Limits.MAX_MAGNITUDE * Limits.MAX_MAGNITUDE)) {
      String owner = body.entity().toString();
      Limits.Range.COORDINATE.require(x, "Position.x", owner);
      Limits.Range.COORDINATE.require(y, "Position.y", owner);
      Limits.Range.COORDINATE.require(angle, "Rotation.angle", owner);
      Limits.Range.COORDINATE.require(vx, "Velocity.dx", owner);
      Limits.Range.COORDINATE.require(vy, "Velocity.dy", owner);
      Limits.Range.COORDINATE.require(spin, "Spin.rate", owner);
    }
    body.place(x, y, angle);
    body.vx = vx + 0;
    body.vy = vy + 0;
    body.spin = spin + 0;
    physics.travelBack(body);
    physics.proxies.measure(body);
    markDirty(body);
  }

  /** Gives a rigid body's entity its motion. */
  void write(Body body) {
    TableWatches.Watch watch = Objects.requireNonNull(body.watch);
    int row = body.row;
    PositionColumns position = watch.position;
    VelocityColumns velocity = watch.velocity;
    RotationColumns rotation = watch.rotation;
    SpinColumns spin = watch.spin;
    if (position != null && velocity != null && rotation != null && spin != null) {
      position.x[row] = body.x;
      position.y[row] = body.y;
      velocity.dx[row] = body.vx;
      velocity.dy[row] = body.vy;
      rotation.angle[row] = body.angle;
      spin.rate[row] = body.spin;
    } else {
      World world = physics.world;
      Entity entity = body.entity();
      if (world.isAlive(entity)) {
        world.set(entity, new Position(body.x, body.y));
        world.add(entity, new Velocity(body.vx, body.vy));
        world.add(entity, new Rotation(body.angle));
        world.add(entity, new Spin(body.spin));
      }
    }
  }
}
