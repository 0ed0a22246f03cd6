package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.BounceColumns;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.OneWayColumns;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.StaticTable;
import dev.pekoe.collision.internal.geometry.OneWayTop;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads entities into {@link Body} objects as response asks for them, and writes them back. Most of
 * a crowd touches nothing, and is never read. A body lasts for the tick, so that a later system
 * knows the path that an earlier one gave it.
 */
public final class BodyPool {
  public static final int SOLID = 1;

  /** The running system moves it. */
  public static final int DYNAMIC = 2;

  /** {@link FlatGroundFastPath} has moved it. */
  static final int FAST_PATH = 4;

  public final BroadPhase broadPhase;
  public final ShapeStore shapes;
  public double dt;

  /** The tick on which response last ran. */
  int movedOn = -1;

  private final GravityEstimator gravity;
  private final List<Table> tables = new ArrayList<>();
  private final List<Body> pool = new ArrayList<>();
  private int loaded;
  private int build = -1;
  private int run;

  /** These are by entity index. A slot is a place in the pool, plus one. */
  private byte[] roles = new byte[0];

  private int[] tableNumbers = new int[0];
  private int[] rows = new int[0];
  private int[] slots = new int[0];

  /** The static tables of solids, which {@link #begin} registers, and the roles that result. */
  List<StaticTable> staticSolids = List.of();

  private byte[] staticRoles = new byte[0];

  BodyPool(BroadPhase broadPhase, GravityEstimator gravity) {
    this.broadPhase = broadPhase;
    this.gravity = gravity;
    shapes = broadPhase.shapes;
  }

  /** Starts a system's run. Returns whether it is the first since the shapes were indexed. */
  boolean begin(World world) {
    broadPhase.refresh(world);
    dt = world.dt();
    movedOn = world.tick();
    run++;
    boolean first = !areCurrent();
    if (first) {
      build = broadPhase.builds;
      for (; loaded > 0; loaded--) {
        slots[pool.get(loaded - 1).index] = 0;
      }
    }
    if (roles.length < shapes.generations.length) {
      roles = new byte[shapes.generations.length];
      tableNumbers = new int[roles.length];
      rows = new int[roles.length];
      slots = new int[roles.length];
    }
    registerStaticSolids();
    return first;
  }

  /**
   * Resets the roles to those of the solids in static tables, by a copy if those are as in the last
   * run.
   */
  private void registerStaticSolids() {
    List<StaticTable> now = new ArrayList<>();
    for (StaticTable still : broadPhase.sync.staticTables.all) {
      if (still.hasSameEntities() && still.table.has(Solid.class)) {
        now.add(still);
      }
    }
    if (!now.isEmpty() && now.equals(staticSolids)) {
      System.arraycopy(staticRoles, 0, roles, 0, roles.length);
      while (tables.size() > now.size()) {
        tables.remove(tables.size() - 1);
      }
    } else {
      Arrays.fill(roles, (byte) 0);
      tables.clear();
      now.forEach(still -> register(still.table, SOLID));
      staticSolids = now;
      staticRoles = now.isEmpty() ? staticRoles : roles.clone();
    }
  }

  /** Whether the bodies belong to the shapes as they are indexed now. */
  boolean areCurrent() {
    return build == broadPhase.builds;
  }

  /** Gives a table's entities a role, apart from those without a shape in the index. */
  void register(Table table, int role) {
    if (!tables.contains(table)) {
      tables.add(table);
    }
    int number = tables.indexOf(table);
    for (int row = 0, size = table.size(); row < size; row++) {
      int index = table.index(row);
      if (shapes.has(index, table.generation(row))) {
        roles[index] = (byte) (roles[index] | role);
        tableNumbers[index] = number;
        rows[index] = row;
      }
    }
  }

  /** Makes a table's solids plain bodies for this run, so that they meet each other by mass. */
  public void makePushable(Table table) {
    for (int row = 0; row < table.size(); row++) {
      if (is(table.index(row), DYNAMIC)) {
        roles[table.index(row)] = DYNAMIC;
      }
    }
  }

  public boolean is(int index, int role) {
    return index < roles.length && (roles[index] & role) != 0;
  }

  /** Whether other bodies can push it. */
  public boolean isPushable(int index) {
    return roles[index] == DYNAMIC;
  }

  /** Whether it is {@code Fast}, and response has bent its path. */
  boolean isRerouted(int index) {
    return shapes.isFast(index) && hasTurned(index);
  }

  void markFastPath(int index) {
    roles[index] = (byte) (roles[index] | FAST_PATH);
  }

  boolean isLoaded(int index) {
    return index < slots.length && slots[index] != 0;
  }

  public boolean hasTurned(int index) {
    return isLoaded(index) && known(index).path.size() > 0;
  }

  /** A body that has been read, as it was left. */
  Body known(int index) {
    return pool.get(slots[index] - 1);
  }

  public int loadedCount() {
    return loaded;
  }

  public Body loaded(int number) {
    return pool.get(number);
  }

  public Body at(int index) {
    boolean fresh = slots[index] == 0;
    if (fresh) {
      if (loaded == pool.size()) {
        pool.add(new Body());
      }
      slots[index] = ++loaded;
    }
    Body body = pool.get(slots[index] - 1);
    if (fresh || body.readInRun != run) {
      body.index = index;
      body.readInRun = run;
      body.impacts = 0;
      body.islandSlot = 0;
      body.displaced = false;
      body.geometry = null;
      body.walks = false;
      body.readShape(shapes, is(index, DYNAMIC));
      if (roles[index] != 0) {
        read(body, tables.get(tableNumbers[index]), rows[index], fresh);
      } else if (fresh) {
        // Only a fast body asks for a shape with no role, so the broad phase has read the steps.
        body.startPath(
            shapes.x(index),
            shapes.y(index),
            shapes.stepX(index) / dt,
            shapes.stepY(index) / dt,
            dt);
      }
    }
    return body;
  }

  private void read(Body body, Table table, int row, boolean fresh) {
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    body.dx = velocity == null ? 0 : velocity.dx[row];
    body.dy = velocity == null ? 0 : velocity.dy[row];
    if (fresh || body.x != position.x[row] || body.y != position.y[row]) {
      body.startPath(position.x[row], position.y[row], body.dx, body.dy, dt);
    }
    boolean oneWay = is(body.index, SOLID) && table.has(OneWay.class);
    body.geometry = oneWay ? OneWayTop.INSTANCE : null;
    body.holds = oneWay ? OneWayColumns.of(table).holds[row] : CollisionLayers.ALL;
    body.walks = table.has(Footing.class);
    BounceColumns bounce = table.has(Bounce.class) ? BounceColumns.of(table) : null;
    body.unpowered = bounce != null;
    body.mass = bounce == null ? 1 : bounce.mass[row];
    body.restitution = bounce == null ? 0 : bounce.restitution[row];
    body.wallRestitution = body.restitution > 0 && table.has(Slide.class) ? 0 : body.restitution;
    body.edgeRestitution = table.has(Confined.class) ? ConfineSystem.restitution(table, row) : -1;
    body.gravityX = gravity.along(true, body.index);
    body.gravityY = gravity.along(false, body.index);
  }

  /** Writes back each body that the running system has worked on. */
  void store() {
    for (int i = 0; i < loaded; i++) {
      Body body = pool.get(i);
      if (body.readInRun == run && is(body.index, DYNAMIC)) {
        Table table = tables.get(tableNumbers[body.index]);
        int row = rows[body.index];
        PositionColumns position = PositionColumns.of(table);
        VelocityColumns velocity = VelocityColumns.of(table);
        position.x[row] = body.x;
        position.y[row] = body.y;
        velocity.dx[row] = body.dx;
        velocity.dy[row] = body.dy;
      }
    }
  }
}
