package dev.pekoe.collision;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.Arrays;
import java.util.List;

/** Every collider of the world, checked and copied into flat arrays by entity index. */
final class Shapes {
  private static final int ROUND = 1;
  private static final int FAST = 2;

  /** The indexes that have a shape. */
  final IntList members = new IntList();

  /** Four values an entity: centre x, centre y, half width, half height. */
  double[] boxes = new double[0];

  /** In the same form, the area that each shape covers during the tick. */
  double[] areas = boxes;

  int[] generations = new int[0];

  /** Whether any collider is {@link Fast}. Steps are only gathered then. */
  boolean swept;

  /** Whether any collider has {@link CollisionLayers}. They are only gathered then. */
  boolean layered;

  /** Never read. Storing it keeps the compiler from dropping {@link #prefetch}. */
  double prefetched;

  private byte[] flags = new byte[0];
  private int[] layersAndMasks = new int[0];
  private double[] steps = new double[0];
  private double[] sweptAreas = new double[0];

  void gather(World world) {
    List<Table> boxTables = world.query(Position.class, Collider.class).tables();
    List<Table> circleTables = world.query(Position.class, CircleCollider.class).tables();
    swept = any(boxTables, Fast.class) || any(circleTables, Fast.class);
    layered = any(boxTables, CollisionLayers.class) || any(circleTables, CollisionLayers.class);
    reserve(world.indexLimit());
    Arrays.fill(generations, 0);
    members.size = 0;
    for (Table table : boxTables) {
      if (table.size() > 0 && table.has(CircleCollider.class)) {
        throw Limits.twoColliders(table.entity(0).toString());
      }
      ColliderColumns collider = ColliderColumns.of(table);
      add(table, collider.width, collider.height, false, world.dt());
    }
    for (Table table : circleTables) {
      double[] radius = CircleColliderColumns.of(table).radius;
      add(table, radius, radius, true, world.dt());
    }
  }

  private static boolean any(List<Table> tables, Class<? extends Component> type) {
    for (Table table : tables) {
      if (table.size() > 0 && table.has(type)) {
        return true;
      }
    }
    return false;
  }

  private void reserve(int limit) {
    if (generations.length < limit) {
      int capacity = limit + limit / 8 + 16;
      generations = new int[capacity];
      flags = new byte[capacity];
      boxes = new double[4 * capacity];
    }
    if (layered && layersAndMasks.length < 2 * generations.length) {
      layersAndMasks = new int[2 * generations.length];
    }
    if (swept && sweptAreas.length < boxes.length) {
      steps = new double[2 * generations.length];
      sweptAreas = new double[boxes.length];
    }
    areas = swept ? sweptAreas : boxes;
  }

  private void add(Table table, double[] widths, double[] heights, boolean round, double dt) {
    int rows = table.size();
    if (rows == 0) {
      return;
    }
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    double toHalf = round ? 1 : 0.5;
    byte flag = (byte) ((round ? ROUND : 0) | (table.has(Fast.class) ? FAST : 0));
    int[] indexes = members.reserve(rows);
    int first = members.size;
    double[] out = boxes;
    for (int row = 0; row < rows; row++) {
      double x = xs[row];
      double y = ys[row];
      double width = widths[row];
      double height = heights[row];
      // One cheap test for the usual case. NaN fails it too.
      if (!(x * x + y * y + width * width + height * height <= Limits.LARGEST * Limits.LARGEST
          && width >= 0
          && height >= 0)) {
        check(table, row, round, width, height);
      }
      int index = table.index(row);
      indexes[first + row] = index;
      generations[index] = table.generation(row);
      flags[index] = flag;
      out[4 * index] = x;
      out[4 * index + 1] = y;
      out[4 * index + 2] = width * toHalf;
      out[4 * index + 3] = height * toHalf;
    }
    members.size += rows;
    if (layered) {
      addLayers(table);
    }
    if (swept) {
      addSteps(table, dt);
    }
  }

  private static void check(Table table, int row, boolean round, double width, double height) {
    Limits.Range.COORDINATE.require(PositionColumns.of(table).x[row], "Position.x", table, row);
    Limits.Range.COORDINATE.require(PositionColumns.of(table).y[row], "Position.y", table, row);
    Limits.Range.SIZE.require(
        width, round ? "CircleCollider.radius" : "Collider.width", table, row);
    Limits.Range.SIZE.require(height, "Collider.height", table, row);
  }

  private void addLayers(Table table) {
    CollisionLayersColumns own =
        table.has(CollisionLayers.class) ? CollisionLayersColumns.of(table) : null;
    for (int row = 0; row < table.size(); row++) {
      int at = 2 * table.index(row);
      layersAndMasks[at] = own == null ? CollisionLayers.DEFAULT : own.layers[row];
      layersAndMasks[at + 1] = own == null ? CollisionLayers.ALL : own.mask[row];
    }
  }

  /** Slow shapes get steps too, since a fast one can meet them anywhere on their path. */
  private void addSteps(Table table, double dt) {
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    for (int row = 0; row < table.size(); row++) {
      double dx = velocity == null ? 0 : velocity.dx[row];
      double dy = velocity == null ? 0 : velocity.dy[row];
      Limits.Range.COORDINATE.require(dx, "Velocity.dx", table, row);
      Limits.Range.COORDINATE.require(dy, "Velocity.dy", table, row);
      int index = table.index(row);
      steps[2 * index] = dx * dt;
      steps[2 * index + 1] = dy * dt;
      sweptAreas[4 * index] = x(index) - dx * dt / 2;
      sweptAreas[4 * index + 1] = y(index) - dy * dt / 2;
      sweptAreas[4 * index + 2] = halfWidth(index) + Math.abs(dx * dt) / 2;
      sweptAreas[4 * index + 3] = halfHeight(index) + Math.abs(dy * dt) / 2;
    }
  }

  /**
   * Reads shapes that are about to be tested. With no branch between the reads, the processor waits
   * for many at once instead of for each in turn.
   */
  void prefetch(int[] indexes, int count) {
    double[] all = boxes;
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += all[4 * indexes[i]] + all[4 * indexes[i] + 3];
    }
    prefetched = sum;
  }

  boolean has(int index, int generation) {
    return index < generations.length && generations[index] == generation;
  }

  double x(int index) {
    return boxes[4 * index];
  }

  double y(int index) {
    return boxes[4 * index + 1];
  }

  /** Where it is on its straight path, at a share of the tick. */
  double xAt(int index, double time) {
    return time < 1 ? x(index) - stepX(index) * (1 - time) : x(index);
  }

  double yAt(int index, double time) {
    return time < 1 ? y(index) - stepY(index) * (1 - time) : y(index);
  }

  double halfWidth(int index) {
    return boxes[4 * index + 2];
  }

  double halfHeight(int index) {
    return boxes[4 * index + 3];
  }

  /** The radius, or 0 for a box. Multiplying by the flag spares hot loops a branch. */
  double radius(int index) {
    return halfWidth(index) * (flags[index] & ROUND);
  }

  double coreX(int index) {
    return halfWidth(index) - radius(index);
  }

  double coreY(int index) {
    return halfHeight(index) - radius(index);
  }

  double stepX(int index) {
    return steps[2 * index];
  }

  double stepY(int index) {
    return steps[2 * index + 1];
  }

  int layers(int index) {
    return layered ? layersAndMasks[2 * index] : CollisionLayers.DEFAULT;
  }

  int mask(int index) {
    return layered ? layersAndMasks[2 * index + 1] : CollisionLayers.ALL;
  }

  boolean mayMeet(int a, int b) {
    return !layered || ((layers(a) & mask(b)) != 0 && (layers(b) & mask(a)) != 0);
  }

  boolean isFast(int index) {
    return (flags[index] & FAST) != 0;
  }

  boolean isSwept(int a, int b) {
    return swept && ((flags[a] | flags[b]) & FAST) != 0;
  }
}
