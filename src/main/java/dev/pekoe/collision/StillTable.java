package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * A table whose shapes are nearly all kept, with a copy of its columns. Comparing column with copy
 * is several times as quick as visiting each row, and leaves only the restless rows to visit.
 */
final class StillTable {
  /** A smaller table is visited in no time. */
  static final int FEWEST_ROWS = 64;

  /** When more than one row in this many is restless, visiting them all is as quick. */
  static final int ROWS_PER_RESTLESS = 8;

  final Table table;

  /** The rows that were not kept, or had a velocity, when it was copied, or have changed since. */
  final IntList restless = new IntList();

  private final boolean[] isRestless;
  private final int version;

  /** What {@link Shapes} had of its rows, besides their boxes. */
  private final boolean layered;

  private final boolean swept;
  private final List<double[]> motion = new ArrayList<>();
  private final List<double[]> sizes = new ArrayList<>();
  private final int[] layers;
  private final int[] masks;

  /** The union of the other rows' layers, and how many were restless when it was worked out. */
  private int restingLayers;

  private int restingLayersAt = -1;
  private int sortedAt;

  /** Call it straight after the table has been gathered. */
  StillTable(Table table, Shapes shapes) {
    this.table = table;
    version = table.version();
    layered = shapes.layered;
    swept = shapes.swept;
    isRestless = new boolean[table.size()];
    motionColumns().forEach(column -> motion.add(column.clone()));
    sizeColumns().forEach(column -> sizes.add(column.clone()));
    boolean hasLayers = table.has(CollisionLayers.class);
    layers = hasLayers ? CollisionLayersColumns.of(table).layers.clone() : new int[0];
    masks = hasLayers ? CollisionLayersColumns.of(table).mask.clone() : new int[0];
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    for (int row = 0; row < table.size(); row++) {
      if (!shapes.isKept(table.index(row))
          || (velocity != null && (velocity.dx[row] != 0 || velocity.dy[row] != 0))) {
        disturb(row);
      }
    }
  }

  boolean hasSameEntities() {
    return table.version() == version;
  }

  int restingCount() {
    return isRestless.length - restless.size;
  }

  /** Finds the rows that have changed. Returns whether the rest can be passed over. */
  boolean compare(Shapes shapes) {
    if (!hasSameEntities() || (shapes.layered && !layered) || (shapes.swept && !swept)) {
      return false;
    }
    compareMotion();
    compare(sizeColumns(), sizes);
    if (layers.length > 0) {
      CollisionLayersColumns now = CollisionLayersColumns.of(table);
      compare(now.layers, layers);
      compare(now.mask, masks);
    }
    return restless.size * ROWS_PER_RESTLESS <= isRestless.length;
  }

  /** Finds the rows whose position or velocity has changed. */
  void compareMotion() {
    compare(motionColumns(), motion);
  }

  void sortRestless() {
    if (sortedAt != restless.size) {
      sortedAt = restless.size;
      restless.sort(0, null);
    }
  }

  int restingLayers() {
    if (restingLayersAt != restless.size) {
      restingLayersAt = restless.size;
      restingLayers = layers.length == 0 && restingCount() > 0 ? CollisionLayers.DEFAULT : 0;
      for (int row = 0; layers.length > 0 && row < isRestless.length; row++) {
        restingLayers |= isRestless[row] ? 0 : layers[row];
      }
    }
    return restingLayers;
  }

  private void compare(List<double[]> columns, List<double[]> copies) {
    int rows = isRestless.length;
    for (int i = 0; i < columns.size(); i++) {
      for (int row = Bits.mismatch(columns.get(i), copies.get(i), 0, rows);
          row < rows;
          row = Bits.mismatch(columns.get(i), copies.get(i), row + 1, rows)) {
        disturb(row);
      }
    }
  }

  private void compare(int[] column, int[] copy) {
    int rows = isRestless.length;
    for (int row = Bits.mismatch(column, copy, 0, rows);
        row < rows;
        row = Bits.mismatch(column, copy, row + 1, rows)) {
      disturb(row);
    }
  }

  private void disturb(int row) {
    if (!isRestless[row]) {
      isRestless[row] = true;
      restless.add(row);
    }
  }

  private List<double[]> motionColumns() {
    PositionColumns position = PositionColumns.of(table);
    return table.has(Velocity.class)
        ? List.of(
            position.x, position.y, VelocityColumns.of(table).dx, VelocityColumns.of(table).dy)
        : List.of(position.x, position.y);
  }

  private List<double[]> sizeColumns() {
    return table.has(Collider.class)
        ? List.of(ColliderColumns.of(table).width, ColliderColumns.of(table).height)
        : List.of(CircleColliderColumns.of(table).radius);
  }
}
