package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.CollisionLayersColumns;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A table whose shapes are nearly all static, with a copy of its columns. Comparing each column
 * with its copy is several times as quick as reading each row, and leaves only the dirty rows to
 * read.
 */
public final class StaticTable {
  /** A smaller table costs too little to read for a copy to pay. */
  static final int MIN_ROWS = 64;

  /** When more than one row in this many is dirty, reading them all is as quick. */
  static final int MIN_ROWS_PER_DIRTY = 8;

  public final Table table;

  /**
   * The rows that were not static, or had a velocity, when it was copied, or have changed since.
   */
  public final IntList dirtyRows = new IntList();

  private final boolean[] isDirty;
  private final ColliderKind collider;
  private final int version;

  /** Whether {@link ShapeStore} held layers, and steps, when it was copied. */
  private final boolean layered;

  private final boolean swept;
  private final List<double[]> motion = new ArrayList<>();
  private final List<double[]> sizes = new ArrayList<>();
  private final int[] layers;
  private final int[] masks;

  /** The union of the clean rows' layers, and how many rows were dirty when it was worked out. */
  private int cleanLayers;

  private int cleanLayersAt = -1;
  private int sortedAt;

  /** Call it straight after the table has been synced. */
  StaticTable(Table table, ShapeStore shapes) {
    collider = Objects.requireNonNull(ColliderKind.of(table));
    this.table = table;
    version = table.version();
    layered = shapes.layered;
    swept = shapes.swept;
    isDirty = new boolean[table.size()];
    motionColumns().forEach(column -> motion.add(column.clone()));
    sizeColumns().forEach(column -> sizes.add(column.clone()));
    boolean hasLayers = table.has(CollisionLayers.class);
    layers = hasLayers ? CollisionLayersColumns.of(table).layers.clone() : new int[0];
    masks = hasLayers ? CollisionLayersColumns.of(table).mask.clone() : new int[0];
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    for (int row = 0; row < table.size(); row++) {
      if (!shapes.isStatic(table.index(row))
          || (velocity != null && (velocity.dx[row] != 0 || velocity.dy[row] != 0))) {
        markDirty(row);
      }
    }
  }

  public boolean hasSameEntities() {
    return table.version() == version;
  }

  public int cleanCount() {
    return isDirty.length - dirtyRows.size;
  }

  /** Marks the rows that have changed. Returns whether the rest can be skipped. */
  boolean compare(ShapeStore shapes) {
    if (!hasSameEntities() || (shapes.layered && !layered) || (shapes.swept && !swept)) {
      return false;
    }
    compareMotion();
    compare(sizeColumns(), sizes);
    if (table.has(CollisionLayers.class)) {
      CollisionLayersColumns now = CollisionLayersColumns.of(table);
      compare(now.layers, layers);
      compare(now.mask, masks);
    }
    return dirtyRows.size * MIN_ROWS_PER_DIRTY <= isDirty.length;
  }

  /** Finds the rows whose position or velocity has changed. */
  public void compareMotion() {
    compare(motionColumns(), motion);
  }

  void sortDirtyRows() {
    if (sortedAt != dirtyRows.size) {
      sortedAt = dirtyRows.size;
      dirtyRows.sort(0, null);
    }
  }

  public int cleanLayers() {
    if (cleanLayersAt != dirtyRows.size) {
      cleanLayersAt = dirtyRows.size;
      cleanLayers = layers.length == 0 && cleanCount() > 0 ? CollisionLayers.DEFAULT : 0;
      for (int row = 0; layers.length > 0 && row < isDirty.length; row++) {
        cleanLayers |= isDirty[row] ? 0 : layers[row];
      }
    }
    return cleanLayers;
  }

  private void compare(List<double[]> columns, List<double[]> copies) {
    int rows = isDirty.length;
    for (int i = 0; i < columns.size(); i++) {
      for (int row = Bits.mismatch(columns.get(i), copies.get(i), 0, rows);
          row < rows;
          row = Bits.mismatch(columns.get(i), copies.get(i), row + 1, rows)) {
        markDirty(row);
      }
    }
  }

  private void compare(int[] column, int[] copy) {
    int rows = isDirty.length;
    for (int row = Bits.mismatch(column, copy, 0, rows);
        row < rows;
        row = Bits.mismatch(column, copy, row + 1, rows)) {
      markDirty(row);
    }
  }

  private void markDirty(int row) {
    if (!isDirty[row]) {
      isDirty[row] = true;
      dirtyRows.add(row);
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
    return collider.round
        ? List.of(collider.widths(table))
        : List.of(collider.widths(table), collider.heights(table));
  }
}
