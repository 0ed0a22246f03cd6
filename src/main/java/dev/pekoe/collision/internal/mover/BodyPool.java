package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.BounceColumns;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.OneWayColumns;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.StaticTable;
import dev.pekoe.collision.internal.geometry.OneWayTop;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Reads entities into {@link Body} objects as response asks for them, and writes them back. Most of
 * a crowd touches nothing, and is never read. A body lasts for the tick, so that a later system
 * knows the path that an earlier one gave it.
 */
public final class BodyPool {
  public static final int SOLID = 1;

  /** The running system moves it. */
  public static final int DYNAMIC = 2;

  public final BroadPhase broadPhase;
  public final ShapeStore shapes;
  public double dt;

  /** The tick on which response last ran. */
  int movedOn = -1;

  /** Counts the candidates that response has looked at, so that tests can check how work grows. */
  public int visits;

  private final GravityEstimator gravity;
  private final List<BodyColumns> tables = new ArrayList<>();
  private List<Body> pool = new ArrayList<>();
  private int loaded;
  private int build = -1;
  private int run;
  private boolean anyIgnores;

  /** These are by entity index. A slot is a place in the pool, plus one. */
  byte[] roles = new byte[0];

  private int[] tableNumbers = new int[0];
  private int[] rows = new int[0];
  int[] slots = new int[0];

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
    anyIgnores = PairFilter.mayIgnoreAny(world);
    boolean first = !areCurrent();
    if (first) {
      build = broadPhase.builds;
      for (; loaded > 0; loaded--) {
        slots[pool.get(loaded - 1).index] = 0;
      }
    }
    // The boxes only reach the highest index that has a collider, and shrink when a crowd leaves.
    if (roles.length != shapes.boxes.length / 4) {
      roles = new byte[shapes.boxes.length / 4];
      tableNumbers = new int[roles.length];
      rows = new int[roles.length];
      slots = new int[roles.length];
      staticSolids = List.of();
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
      staticRoles = now.isEmpty() ? new byte[0] : roles.clone();
    }
  }

  /** Call it straight after the first {@link #begin} of a tick, when no body is loaded. */
  void releaseMemory() {
    pool = new ArrayList<>();
  }

  /** Whether the bodies belong to the shapes as they are indexed now. */
  boolean areCurrent() {
    return build == broadPhase.builds;
  }

  /** Gives a table's entities a role, apart from those without a shape in the index. */
  void register(Table table, int role) {
    int number = 0;
    while (number < tables.size() && !tables.get(number).table.equals(table)) {
      number++;
    }
    if (number == tables.size()) {
      tables.add(new BodyColumns(table));
    }
    int[] generations = shapes.generations;
    byte[] allRoles = roles;
    int[] numbers = tableNumbers;
    int[] allRows = rows;
    for (int row = 0, size = table.size(); row < size; row++) {
      int index = table.index(row);
      if (index < generations.length && generations[index] == table.generation(row)) {
        allRoles[index] = (byte) (allRoles[index] | role);
        numbers[index] = number;
        allRows[index] = row;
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
    return index < roles.length && roles[index] == DYNAMIC;
  }

  /** Whether it is {@code Fast}, and response has bent its path. */
  boolean isRerouted(int index) {
    return shapes.isFast(index) && hasTurned(index);
  }

  /** Whether an entity cannot pass through a solid, going by layers and {@code Ignores}. */
  boolean stops(Body solid, int index) {
    return (solid.holds & shapes.layers(index)) != 0 && mayCollide(index, solid.index);
  }

  boolean mayCollide(int a, int b) {
    return anyIgnores ? shapes.mayCollide(a, b) : shapes.layersMatch(a, b);
  }

  /** The columns of an entity that has a role. */
  BodyColumns columnsOf(int index) {
    return tables.get(tableNumbers[index]);
  }

  /** Whether the running system moves it, and nothing has read it into a body in this tick. */
  boolean isUnread(int index) {
    return is(index, DYNAMIC) && slots[index] == 0;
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
        read(body, columnsOf(index), rows[index], fresh);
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

  private void read(Body body, BodyColumns columns, int row, boolean fresh) {
    PositionColumns position = columns.position;
    VelocityColumns velocity = columns.velocity;
    body.dx = velocity == null ? 0 : velocity.dx[row];
    body.dy = velocity == null ? 0 : velocity.dy[row];
    if (fresh || body.x != position.x[row] || body.y != position.y[row]) {
      body.startPath(position.x[row], position.y[row], body.dx, body.dy, dt);
    }
    OneWayColumns oneWay = is(body.index, SOLID) ? columns.oneWay : null;
    body.geometry = oneWay == null ? null : OneWayTop.INSTANCE;
    body.holds = oneWay == null ? CollisionLayers.ALL : oneWay.holds[row];
    body.walks = columns.walks;
    BounceColumns bounce = columns.bounce;
    body.unpowered = bounce != null;
    body.mass = bounce == null ? 1 : bounce.mass[row];
    body.restitution = bounce == null ? 0 : bounce.restitution[row];
    body.wallRestitution = body.restitution > 0 && columns.slides ? 0 : body.restitution;
    body.edgeRestitution = columns.confined ? ConfineSystem.restitution(columns.table, row) : -1;
    body.gravityX = gravity.along(true, body.index);
    body.gravityY = gravity.along(false, body.index);
  }

  /** Writes back each body that the running system has worked on. */
  void store() {
    for (int i = 0; i < loaded; i++) {
      Body body = pool.get(i);
      if (body.readInRun == run && is(body.index, DYNAMIC)) {
        BodyColumns columns = columnsOf(body.index);
        int row = rows[body.index];
        PositionColumns position = columns.position;
        VelocityColumns velocity = Objects.requireNonNull(columns.velocity);
        position.x[row] = body.x;
        position.y[row] = body.y;
        velocity.dx[row] = body.dx;
        velocity.dy[row] = body.dy;
      }
    }
  }
}
