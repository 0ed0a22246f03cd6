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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings {@link ShapeStore} up to date with the world, checks what has changed, and counts how long
 * each shape has not. A game may write to a column at any time, through an array that it took long
 * ago, so comparing the values is the only way to know.
 */
public final class ShapeSync {
  /** The shapes that no static grid holds. */
  public final IntList dynamic = new IntList();

  /** How many of the dynamic shapes have been unchanged for long enough to become static. */
  int atRestCount;

  /** How many static shapes are unchanged. */
  int staticCount;

  public final StaticTables staticTables = new StaticTables();

  /** Null unless the world has physics. */
  public @Nullable TurnedColliders turned;

  private final ShapeStore shapes;

  /** For each kind of collider, its tables in the present sync. */
  private final List<List<Table>> tables = new ArrayList<>();

  ShapeSync(ShapeStore shapes) {
    this.shapes = shapes;
  }

  void update(World world) {
    tables.clear();
    shapes.swept = false;
    shapes.layered = false;
    for (int i = 0; i < ColliderKind.ALL.size(); i++) {
      tables.add(ColliderKind.ALL.get(i).tables(world));
      for (int j = 0; j < tables.get(i).size(); j++) {
        Table table = tables.get(i).get(j);
        shapes.swept |= table.has(Fast.class);
        shapes.layered |= table.has(CollisionLayers.class);
      }
    }
    shapes.reserve(world.indexLimit());
    staticTables.beginSync(shapes);
    dynamic.size = 0;
    atRestCount = 0;
    staticCount = 0;
    for (int i = 0; i < ColliderKind.ALL.size(); i++) {
      for (int j = 0; j < tables.get(i).size(); j++) {
        Table table = tables.get(i).get(j);
        if (turned == null || !turned.owns(table)) {
          add(table, ColliderKind.ALL.get(i), world.dt());
        }
      }
    }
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

  private void add(Table table, ColliderKind collider, double dt) {
    if (!collider.equals(ColliderKind.of(table))) {
      throw ColliderKind.twoColliders(table.entity(0).toString());
    }
    int kind =
        (collider.round ? ShapeStore.ROUND : 0)
            | (table.has(Fast.class) ? ShapeStore.FAST : 0)
            | (table.has(CollisionLayers.class) ? ShapeStore.HAS_LAYERS : 0)
            | (table.has(Velocity.class) ? ShapeStore.HAS_VELOCITY : 0);
    StaticTable still = StaticTables.find(staticTables.all, table);
    if (still == null) {
      int staticBefore = staticCount;
      addRows(table, 0, table.size(), collider, kind, dt);
      staticTables.offer(table, collider, staticCount - staticBefore, shapes);
    } else {
      staticCount += still.cleanCount();
      // In row order, so that an error names the same row whichever rows were dirty.
      still.sortDirtyRows();
      for (int i = 0; i < still.dirtyRows.size; i++) {
        int row = still.dirtyRows.values[i];
        addRows(table, row, row + 1, collider, kind, dt);
      }
    }
  }

  private void addRows(Table table, int from, int to, ColliderKind collider, int kind, double dt) {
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
    int[] generations = shapes.generations;
    byte[] flags = shapes.flags;
    double[] boxes = shapes.boxes;
    for (int row = from; row < to; row++) {
      double x = xs[row];
      double y = ys[row];
      double width = widths[row];
      double height = heights[row];
      int index = table.index(row);
      int at = 4 * index;
      generations[index] = table.generation(row);
      if (Bits.same(x, boxes[at])
          && Bits.same(y, boxes[at + 1])
          && Bits.same(width, boxes[at + 2] * toWhole)
          && Bits.same(height, boxes[at + 3] * toWhole)
          && (flags[index] & ShapeStore.KIND) == kind) {
        if (flags[index] >= ShapeStore.STATIC) {
          continue;
        } else if (flags[index] >= ShapeStore.AT_REST) {
          atRestCount++;
        } else {
          flags[index] = (byte) (flags[index] + ShapeStore.UNCHANGED_ONCE);
          atRestCount += flags[index] >= ShapeStore.AT_REST ? 1 : 0;
        }
      } else {
        // One cheap test for the usual case. NaN fails it too.
        if (!(x * x + y * y + width * width + height * height
                <= Limits.MAX_MAGNITUDE * Limits.MAX_MAGNITUDE
            && width >= 0
            && height >= 0)) {
          check(table, row, collider);
        }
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

  private static void check(Table table, int row, ColliderKind collider) {
    Limits.Range.COORDINATE.require(PositionColumns.of(table).x[row], "Position.x", table, row);
    Limits.Range.COORDINATE.require(PositionColumns.of(table).y[row], "Position.y", table, row);
    collider.checkSize(
        collider.widths(table)[row], collider.heights(table)[row], table.entity(row).toString());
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
