package dev.pekoe.collision;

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
final class Bodies {
  static final int SOLID = 1;

  /** The running system moves it. */
  static final int MOVED = 2;

  /** {@link Coasting} has made its trip. */
  static final int COASTED = 4;

  final BroadPhase broadPhase;
  final Shapes shapes;
  double dt;

  /** The tick on which response last ran. */
  int movedOn = -1;

  private final Pulls pulls;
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

  /** The still tables of solids, which {@link #begin} enrols, and the roles that they leave. */
  List<StillTable> stillSolids = List.of();

  private byte[] stillRoles = new byte[0];

  Bodies(BroadPhase broadPhase, Pulls pulls) {
    this.broadPhase = broadPhase;
    this.pulls = pulls;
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
    enrolStillSolids();
    return first;
  }

  /** Leaves no role but that of the solids in still tables, which last run's arrays often have. */
  private void enrolStillSolids() {
    List<StillTable> now = new ArrayList<>();
    for (StillTable still : broadPhase.gathered.stillTables.all) {
      if (still.hasSameEntities() && still.table.has(Solid.class)) {
        now.add(still);
      }
    }
    if (!now.isEmpty() && now.equals(stillSolids)) {
      System.arraycopy(stillRoles, 0, roles, 0, roles.length);
      while (tables.size() > now.size()) {
        tables.remove(tables.size() - 1);
      }
    } else {
      Arrays.fill(roles, (byte) 0);
      tables.clear();
      now.forEach(still -> enrol(still.table, SOLID));
      stillSolids = now;
      stillRoles = now.isEmpty() ? stillRoles : roles.clone();
    }
  }

  /** Whether the bodies belong to the shapes as they are indexed now. */
  boolean areCurrent() {
    return build == broadPhase.builds;
  }

  /** Gives a table's entities a role, apart from those without a shape in the index. */
  void enrol(Table table, int role) {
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
  void loosen(Table table) {
    for (int row = 0; row < table.size(); row++) {
      if (is(table.index(row), MOVED)) {
        roles[table.index(row)] = MOVED;
      }
    }
  }

  boolean is(int index, int role) {
    return index < roles.length && (roles[index] & role) != 0;
  }

  /** Whether other bodies can push it. */
  boolean isLoose(int index) {
    return roles[index] == MOVED;
  }

  /** Whether it is {@link Fast}, and response has bent its path. */
  boolean isRerouted(int index) {
    return shapes.isFast(index) && hasTurned(index);
  }

  void markCoasted(int index) {
    roles[index] = (byte) (roles[index] | COASTED);
  }

  boolean isLoaded(int index) {
    return index < slots.length && slots[index] != 0;
  }

  boolean hasTurned(int index) {
    return isLoaded(index) && known(index).path.size() > 0;
  }

  /** A body that has been read, as it was left. */
  Body known(int index) {
    return pool.get(slots[index] - 1);
  }

  int loadedCount() {
    return loaded;
  }

  Body loaded(int number) {
    return pool.get(number);
  }

  Body at(int index) {
    boolean fresh = slots[index] == 0;
    if (fresh) {
      if (loaded == pool.size()) {
        pool.add(new Body());
      }
      slots[index] = ++loaded;
    }
    Body body = pool.get(slots[index] - 1);
    if (fresh || body.readBy != run) {
      body.index = index;
      body.readBy = run;
      body.impacts = 0;
      body.pileSlot = 0;
      body.stray = false;
      body.form = null;
      body.walks = false;
      body.takeShape(shapes, is(index, MOVED));
      if (roles[index] != 0) {
        read(body, tables.get(tableNumbers[index]), rows[index], fresh);
      } else if (fresh) {
        // Only a fast body asks for such a shape, so the steps have been gathered.
        body.setOut(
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
      body.setOut(position.x[row], position.y[row], body.dx, body.dy, dt);
    }
    boolean oneWay = is(body.index, SOLID) && table.has(OneWay.class);
    body.form = oneWay ? Ledge.FORM : null;
    body.holds = oneWay ? OneWayColumns.of(table).holds[row] : CollisionLayers.ALL;
    body.walks = table.has(Footing.class);
    BounceColumns bounce = table.has(Bounce.class) ? BounceColumns.of(table) : null;
    body.unpowered = bounce != null;
    body.mass = bounce == null ? 1 : bounce.mass[row];
    body.restitution = bounce == null ? 0 : bounce.restitution[row];
    body.wallRestitution = body.restitution > 0 && table.has(Slide.class) ? 0 : body.restitution;
    body.edgeRestitution = table.has(Confined.class) ? Confinement.restitution(table, row) : -1;
    body.pullX = pulls.along(true, body.index);
    body.pullY = pulls.along(false, body.index);
  }

  /** Writes back each body that the running system has worked on. */
  void store() {
    for (int i = 0; i < loaded; i++) {
      Body body = pool.get(i);
      if (body.readBy == run && is(body.index, MOVED)) {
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
