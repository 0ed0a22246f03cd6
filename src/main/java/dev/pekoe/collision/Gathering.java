package dev.pekoe.collision;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;

/**
 * Brings {@link Shapes} up to date with the world, checks what has changed, and counts how long
 * each shape has not. A game may write to a column at any time, through an array that it took long
 * ago, so comparing the values is the only way to know.
 */
final class Gathering {
  /** The shapes that no kept grid holds. */
  final IntList loose = new IntList();

  /** How many of the loose shapes have stood still for long enough to be kept. */
  int rested;

  /** How many kept shapes are as they were. */
  int kept;

  final StillTables stillTables = new StillTables();
  private final Shapes shapes;

  Gathering(Shapes shapes) {
    this.shapes = shapes;
  }

  void gather(World world) {
    List<Table> boxTables = world.query(Position.class, Collider.class).tables();
    List<Table> circleTables = world.query(Position.class, CircleCollider.class).tables();
    shapes.swept = any(boxTables, Fast.class) || any(circleTables, Fast.class);
    shapes.layered =
        any(boxTables, CollisionLayers.class) || any(circleTables, CollisionLayers.class);
    shapes.reserve(world.indexLimit());
    stillTables.startGathering(shapes);
    loose.size = 0;
    rested = 0;
    kept = 0;
    for (Table table : boxTables) {
      if (table.has(CircleCollider.class)) {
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

  /** Marks all that have rested as kept, and lists them with those that were kept before. */
  void keepRested(IntList out) {
    out.size = 0;
    loose.size = 0;
    for (int index = 0; index < shapes.generations.length; index++) {
      if (shapes.generations[index] != 0 && shapes.flags[index] >= Shapes.RESTED) {
        shapes.flags[index] = (byte) (shapes.flags[index] | Shapes.KEPT);
        out.add(index);
      } else if (shapes.generations[index] != 0) {
        loose.add(index);
      }
    }
    kept = out.size;
    rested = 0;
  }

  /** Counts a shape that has been gathered as one that has just changed. */
  void wake(int index) {
    int flags = shapes.flags[index];
    if (flags >= Shapes.KEPT) {
      kept--;
      loose.add(index);
    } else if (flags >= Shapes.RESTED) {
      rested--;
    }
    shapes.flags[index] = (byte) (flags & Shapes.KIND);
  }

  private static boolean any(List<Table> tables, Class<? extends Component> type) {
    for (Table table : tables) {
      if (table.has(type)) {
        return true;
      }
    }
    return false;
  }

  private void add(Table table, double[] widths, double[] heights, boolean round, double dt) {
    int kind =
        (round ? Shapes.ROUND : 0)
            | (table.has(Fast.class) ? Shapes.FAST : 0)
            | (table.has(CollisionLayers.class) ? Shapes.HAS_LAYERS : 0)
            | (table.has(Velocity.class) ? Shapes.HAS_VELOCITY : 0);
    StillTable still = StillTables.find(stillTables.all, table);
    if (still == null) {
      int keptBefore = kept;
      addRows(table, 0, table.size(), widths, heights, kind, dt);
      stillTables.offer(table, kept - keptBefore, shapes);
    } else {
      kept += still.restingCount();
      // In order, so that an error names the first bad row whatever the past.
      still.sortRestless();
      for (int i = 0; i < still.restless.size; i++) {
        int row = still.restless.values[i];
        addRows(table, row, row + 1, widths, heights, kind, dt);
      }
    }
  }

  private void addRows(
      Table table, int from, int to, double[] widths, double[] heights, int kind, double dt) {
    addBoxes(table, from, to, widths, heights, kind);
    if (shapes.layered) {
      addLayers(table, from, to);
    }
    if (shapes.swept) {
      addSteps(table, from, to, dt);
    }
  }

  private void addBoxes(
      Table table, int from, int to, double[] widths, double[] heights, int kind) {
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    boolean round = (kind & Shapes.ROUND) != 0;
    double toHalf = round ? 1 : 0.5;
    double toWhole = round ? 1 : 2;
    int[] indexes = loose.reserve(to - from);
    int count = loose.size;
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
          && (flags[index] & Shapes.KIND) == kind) {
        if (flags[index] >= Shapes.KEPT) {
          continue;
        } else if (flags[index] >= Shapes.RESTED) {
          rested++;
        } else {
          flags[index] = (byte) (flags[index] + Shapes.UNCHANGED_ONCE);
          rested += flags[index] >= Shapes.RESTED ? 1 : 0;
        }
      } else {
        // One cheap test for the usual case. NaN fails it too.
        if (!(x * x + y * y + width * width + height * height <= Limits.LARGEST * Limits.LARGEST
            && width >= 0
            && height >= 0)) {
          check(table, row, round, width, height);
        }
        flags[index] = (byte) kind;
        boxes[at] = x;
        boxes[at + 1] = y;
        boxes[at + 2] = width * toHalf;
        boxes[at + 3] = height * toHalf;
      }
      indexes[count++] = index;
    }
    kept += to - from - (count - loose.size);
    loose.size = count;
  }

  private static void check(Table table, int row, boolean round, double width, double height) {
    Limits.Range.COORDINATE.require(PositionColumns.of(table).x[row], "Position.x", table, row);
    Limits.Range.COORDINATE.require(PositionColumns.of(table).y[row], "Position.y", table, row);
    Limits.Range.SIZE.require(
        width, round ? "CircleCollider.radius" : "Collider.width", table, row);
    Limits.Range.SIZE.require(height, "Collider.height", table, row);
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
        // Without the component they have not changed: they were only not gathered before.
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
