package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.Arrays;

/**
 * The solids and the entities that respond to them, in arrays by entity index while a system runs.
 */
final class Bodies {
  static final int SOLID = 1;
  static final int BOUNCES = 2;

  /** Its path this tick may cross a solid. */
  static final int DISTURBED = 4;

  /** It has had an impact this tick, so the rest of its detected path never happens. */
  static final int DEFLECTED = 8;

  static final int X = 0;
  static final int Y = 1;
  static final int DX = 2;
  static final int DY = 3;
  static final int INVERSE_MASS = 4;
  static final int RESTITUTION = 5;
  static final int STRIDE = 6;

  final BroadPhase broadPhase;
  final Shapes shapes;
  final Traveller traveller;
  final Contact contact = new Contact();
  byte[] roles = new byte[0];
  double[] values = new double[0];
  double dt;
  boolean anySolid;

  /** The layers that solids are on. */
  int solidLayers;

  /** The furthest that any solid is, at any time in the tick, from where the index has it. */
  double solidDrift;

  Bodies(BroadPhase broadPhase) {
    this.broadPhase = broadPhase;
    shapes = broadPhase.shapes;
    traveller = new Traveller(this, shapes);
  }

  void loadSolids(World world) {
    broadPhase.refresh(world);
    dt = world.dt();
    if (roles.length < shapes.generations.length) {
      roles = new byte[shapes.generations.length];
      values = new double[STRIDE * roles.length];
    }
    Arrays.fill(roles, (byte) 0);
    anySolid = false;
    solidLayers = 0;
    solidDrift = 0;
    for (Table table : world.query(Position.class, Solid.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
      for (int row = 0; row < table.size(); row++) {
        if (isIndexed(table, row)) {
          int index = table.index(row);
          double dx = velocity == null ? 0 : velocity.dx[row];
          double dy = velocity == null ? 0 : velocity.dy[row];
          load(index, SOLID, position.x[row], position.y[row], dx, dy);
          anySolid = true;
          solidLayers |= shapes.layers(index);
          double moved =
              Maths.length(position.x[row] - shapes.x(index), position.y[row] - shapes.y(index));
          solidDrift = Math.max(solidDrift, moved + Maths.length(dx, dy) * dt);
        }
      }
    }
  }

  /** False for an entity without a collider, and for one spawned since the index was built. */
  boolean isIndexed(Table table, int row) {
    return shapes.has(table.index(row), table.generation(row));
  }

  void load(int index, int role, double x, double y, double dx, double dy) {
    mark(index, role);
    values[STRIDE * index + X] = x;
    values[STRIDE * index + Y] = y;
    values[STRIDE * index + DX] = dx;
    values[STRIDE * index + DY] = dy;
  }

  double get(int index, int field) {
    return values[STRIDE * index + field];
  }

  void add(int index, int field, double amount) {
    values[STRIDE * index + field] += amount;
  }

  boolean is(int index, int role) {
    return (roles[index] & role) != 0;
  }

  void mark(int index, int role) {
    roles[index] = (byte) (roles[index] | role);
  }
}
