package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.CollisionLayersColumns;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Copies the world's colliders into the {@link ShapeStore}, validates those that have changed, and
 * counts how long the others have been at rest. A game may write to a column at any time, so the
 * only way to find a change is to compare the values.
 */
public final class ShapeSync {
  /** The shapes that no static grid holds. */
  public final IntList dynamic = new IntList();

  /** How many of the dynamic shapes have been unchanged for long enough to become static. */
  int atRestCount;

  /** How many static shapes are unchanged. */
  int staticCount;

  /** For tests, which hold the work to a bound. */
  public int rowsRead;

  public final StaticTables staticTables = new StaticTables();

  /** Null unless the world has physics. */
  public @Nullable TurnedColliders turned;

  final ColliderTables tables = new ColliderTables();

  /** The ranges of the dynamic shapes that the last update read. Only valid values widen them. */
  final ShapeRanges ranges = new ShapeRanges();

  private final ShapeStore shapes;

  /** The version of {@link #tables} whose entities are in the store's generations. */
  private int listedVersion = -1;

  /** One more than the highest index that has a collider. */
  private int indexLimit;

  ShapeSync(ShapeStore shapes) {
    this.shapes = shapes;
  }

  void update(World world) {
    tables.refresh(world, turned);
    shapes.swept = tables.anyFast;
    shapes.layered = tables.anyLayers;
    shapes.kinds = tables.kinds;
    boolean emptied = shapes.reserve(world.indexLimit());
    staticTables.beginSync(shapes, emptied);
    if (emptied || listedVersion != tables.version) {
      listedVersion = tables.version;
      shapes.generationsVersion++;
      indexLimit = listEntities();
    }
    shapes.fit(indexLimit);
    dynamic.size = 0;
    atRestCount = 0;
    staticCount = 0;
    ranges.clear();
    for (int i = 0; i < tables.all.size(); i++) {
      add(tables.all.get(i), world.dt());
    }
  }

  /**
   * Reads one row between updates, and adds its shape to the levels if it is new or changed. The
   * counts and the list of dynamic shapes then mean nothing until the next update.
   */
  void reread(Table table, int row, double dt, GridLevels levels) {
    int index = table.index(row);
    indexLimit = Math.max(indexLimit, index + 1);
    shapes.fit(indexLimit);
    dynamic.size = 0;
    addRows(table, row, row + 1, dt);
    if (shapes.flags[index] < ShapeStore.UNCHANGED_ONCE
        || shapes.generations[index] != table.generation(row)) {
      shapes.generations[index] = table.generation(row);
      levels.add(index);
    }
  }

  /** Sets the store's generations, and returns one more than the highest index with a collider. */
  private int listEntities() {
    int limit = staticTables.resetGenerations(shapes);
    for (int i = 0; i < tables.all.size(); i++) {
      Table table = tables.all.get(i);
      if (StaticTables.find(staticTables.all, table) == null) {
        limit = Math.max(limit, ShapeStore.listGenerations(table, shapes.generations));
      }
    }
    return limit;
  }

  /** Marks every shape at rest as static, and lists all static shapes. */
  void markStatic(IntList out) {
    out.size = 0;
    dynamic.size = 0;
    for (int index = 0; index < shapes.generations.length; index++) {
      if (shapes.generations[index] != 0 && shapes.flags[index] >= ShapeStore.AT_REST) {
        shapes.flags[index] = (byte) (shapes.flags[index] | ShapeStore.STATIC);
        out.add(index);
      } else if (shapes.generations[index] != 0) {
        dynamic.add(index);
      }
    }
    staticCount = out.size;
    atRestCount = 0;
  }

  /** Treats a shape that this sync has already read as one that has just changed. */
  void wake(int index) {
    int flags = shapes.flags[index];
    if (flags >= ShapeStore.STATIC) {
      staticCount--;
      dynamic.add(index);
    } else if (flags >= ShapeStore.AT_REST) {
      atRestCount--;
    }
    shapes.flags[index] = (byte) (flags & ShapeStore.KIND);
  }

  private void add(Table table, double dt) {
    StaticTable still = StaticTables.find(staticTables.all, table);
    if (still == null) {
      int staticBefore = staticCount;
      addRows(table, 0, table.size(), dt);
      staticTables.offer(table, staticCount - staticBefore, shapes);
    } else {
      staticCount += still.cleanCount();
      // In row order, so that an error names the same row whichever rows were dirty.
      still.sortDirtyRows();
      for (int i = 0; i < still.dirtyRows.size; i++) {
        int row = still.dirtyRows.values[i];
        addRows(table, row, row + 1, dt);
      }
    }
  }

  private void addRows(Table table, int from, int to, double dt) {
    ColliderKind collider = Objects.requireNonNull(ColliderKind.of(table));
    int kind =
        (collider.round ? ShapeStore.ROUND : 0)
            | (table.has(Fast.class) ? ShapeStore.FAST : 0)
            | (table.has(CollisionLayers.class) ? ShapeStore.HAS_LAYERS : 0)
            | (table.has(Velocity.class) ? ShapeStore.HAS_VELOCITY : 0);
    rowsRead += to - from;
    addBoxes(table, from, to, collider, kind);
    if (shapes.layered) {
      addLayers(table, from, to);
    }
    if (shapes.swept) {
      addSteps(table, from, to, dt);
    }
  }

  private void addBoxes(Table table, int from, int to, ColliderKind collider, int kind) {
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    double[] widths = collider.widths(table);
    double[] heights = collider.heights(table);
    double toHalf = collider.toHalf;
    double toWhole = 1 / toHalf;
    int[] indexes = dynamic.reserve(to - from);
    int count = dynamic.size;
    ShapeRanges seen = ranges;
    byte[] flags = shapes.flags;
    double[] boxes = shapes.boxes;
    for (int row = from; row < to; row++) {
      double x = xs[row];
      double y = ys[row];
      double width = widths[row];
      double height = heights[row];
      int index = table.index(row);
      int at = 4 * index;
      boolean unchanged =
          Bits.same(x, boxes[at])
              && Bits.same(y, boxes[at + 1])
              && Bits.same(width, boxes[at + 2] * toWhole)
              && Bits.same(height, boxes[at + 3] * toWhole)
              && (flags[index] & ShapeStore.KIND) == kind;
      if (unchanged && flags[index] >= ShapeStore.STATIC) {
        continue;
      }
      // A shape within the ranges of valid shapes is valid itself.
      if (!seen.contain(x, y, width * toHalf, height * toHalf)) {
        check(table, row, collider, x, y, width, height);
        seen.include(x, y, width * toHalf, height * toHalf);
      }
      if (unchanged) {
        int older = Math.min(flags[index] + ShapeStore.UNCHANGED_ONCE, ShapeStore.AT_REST | kind);
        flags[index] = (byte) older;
        atRestCount += older >= ShapeStore.AT_REST ? 1 : 0;
      } else {
        flags[index] = (byte) kind;
        boxes[at] = x;
        boxes[at + 1] = y;
        boxes[at + 2] = width * toHalf;
        boxes[at + 3] = height * toHalf;
      }
      indexes[count++] = index;
    }
    staticCount += to - from - (count - dynamic.size);
    dynamic.size = count;
  }

  private static void check(
      Table table,
      int row,
      ColliderKind collider,
      double x,
      double y,
      double width,
      double height) {
    // One cheap test for the usual case. NaN fails it too.
    if (!(x * x + y * y + width * width + height * height
            <= Limits.MAX_MAGNITUDE * Limits.MAX_MAGNITUDE
        && width >= 0
        && height >= 0)) {
      Limits.Range.COORDINATE.require(x, "Position.x", table, row);
      Limits.Range.COORDINATE.require(y, "Position.y", table, row);
      collider.checkSize(width, height, table.entity(row).toString());
    }
  }

  private void addLayers(Table table, int from, int to) {
    CollisionLayersColumns own =
        table.has(CollisionLayers.class) ? CollisionLayersColumns.of(table) : null;
    int[] known = shapes.layersAndMasks;
    for (int row = from; row < to; row++) {
      int index = table.index(row);
      int layers = own == null ? CollisionLayers.DEFAULT : own.layers[row];
      int mask = own == null ? CollisionLayers.ALL : own.mask[row];
      if (known[2 * index] != layers || known[2 * index + 1] != mask) {
        known[2 * index] = layers;
        known[2 * index + 1] = mask;
        // Without the component, the defaults have only just been written, which is no change.
        if (own != null) {
          wake(index);
        }
      }
    }
  }

  /** Slow shapes get steps too, since a fast one can meet them anywhere on their path. */
  private void addSteps(Table table, int from, int to, double dt) {
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    for (int row = from; row < to; row++) {
      int index = table.index(row);
      double dx = velocity == null ? 0 : velocity.dx[row];
      double dy = velocity == null ? 0 : velocity.dy[row];
      if (dx != 0 || dy != 0 || shapes.isFast(index)) {
        Limits.Range.COORDINATE.require(dx, "Velocity.dx", table, row);
        Limits.Range.COORDINATE.require(dy, "Velocity.dy", table, row);
        wake(index);
      }
      shapes.setStep(index, dx * dt, dy * dt);
    }
  }
}
