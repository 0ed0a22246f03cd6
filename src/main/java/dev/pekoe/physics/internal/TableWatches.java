package dev.pekoe.physics.internal;

import dev.pekoe.collision.Footing;
import dev.pekoe.collision.FootingColumns;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Query;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ColumnArrays;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.RotationColumns;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.SpinColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import dev.pekoe.physics.RigidBody;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entities that have come, gone or had some components changed. A game may write to a
 * column at any time, so each column is compared with a copy.
 */
final class TableWatches {
  /** One table, as it was last seen. */
  static final class Watch {
    final Table table;
    final boolean rigid;
    boolean rowsChanged;

    /** The rows that the last comparison of edited entities looked at. Some may be gone. */
    final IntList editedRows = new IntList();

    /** The columns of motion that it has, which {@link Bodies} compares itself. */
    final @Nullable PositionColumns position;

    final @Nullable VelocityColumns velocity;
    final @Nullable RotationColumns rotation;
    final @Nullable SpinColumns spin;
    final @Nullable FootingColumns footing;
    private final List<Object> columns = new ArrayList<>();
    private final List<Object> copies = new ArrayList<>();
    private int[] indexes = {};
    private int[] generations = {};
    private int size;
    private int version = -1;

    Watch(Table table) {
      this.table = table;
      rigid = table.has(RigidBody.class);
      position = table.has(Position.class) ? PositionColumns.of(table) : null;
      velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
      rotation = table.has(Rotation.class) ? RotationColumns.of(table) : null;
      spin = table.has(Spin.class) ? SpinColumns.of(table) : null;
      footing = table.has(Footing.class) ? FootingColumns.of(table) : null;
    }
  }

  /** Watching an empty table takes about as much memory as this many rows. */
  private static final int ROWS_PER_TABLE = 4;

  final List<Watch> all = new ArrayList<>();

  /** The table of each. */
  final List<Table> tables = new ArrayList<>();

  /** The slots to read again. The caller empties it with {@link #nextChanged}. */
  private final List<Slot> changed = new ArrayList<>();

  private final List<Class<? extends Component>> types;
  private final List<Query> queries;
  private final IntFunction<Slot> slots;
  private final List<List<Table>> tablesSeen = new ArrayList<>();

  TableWatches(
      List<Query> queries, List<Class<? extends Component>> types, IntFunction<Slot> slots) {
    this.queries = queries;
    this.types = types;
    this.slots = slots;
    for (int i = 0; i < queries.size(); i++) {
      tablesSeen.add(List.of());
    }
  }

  /** Watches any new tables. Returns whether the rows of any table may have changed. */
  @SuppressWarnings("ReferenceEquality") // A query makes a new list when its tables may differ.
  boolean findChangedTables() {
    for (int i = 0; i < queries.size(); i++) {
      List<Table> found = queries.get(i).tables();
      if (found != tablesSeen.get(i)) {
        tablesSeen.set(i, found);
        found.forEach(this::watch);
      }
    }
    boolean any = false;
    for (int i = 0; i < all.size(); i++) {
      Watch watch = all.get(i);
      watch.rowsChanged = watch.version != watch.table.version();
      any |= watch.rowsChanged;
    }
    return any;
  }

  void compare(boolean rigidToo) {
    findChangedTables();
    for (int i = 0; i < all.size(); i++) {
      Watch watch = all.get(i);
      if (watch.rowsChanged) {
        takeColumns(watch);
        compareRows(watch, 0, Math.max(watch.size, watch.table.size()));
        watch.size = watch.table.size();
      }
      if (watch.rowsChanged || rigidToo || !watch.rigid) {
        compareColumns(watch, 0, watch.size);
      }
    }
  }

  /**
   * Compares only the rows that some entities had or have, after {@link #findChangedTables}. That
   * includes each entity that has moved to fill a gap, since one of them left the gap.
   */
  void compare(IntList edited, IntFunction<@Nullable Slot> knownSlots) {
    for (int i = 0; i < all.size(); i++) {
      Watch watch = all.get(i);
      watch.editedRows.size = 0;
      for (int j = 0; j < edited.size; j++) {
        Slot slot = knownSlots.apply(edited.values[j]);
        int before = slot != null && watch.equals(slot.watch) ? slot.row : -1;
        int now = watch.table.rowOf(edited.values[j]);
        if (before >= 0) {
          watch.editedRows.add(before);
        }
        if (now >= 0 && now != before) {
          watch.editedRows.add(now);
        }
      }
    }
    // Only now, since comparing a row changes where slots are.
    for (int i = 0; i < all.size(); i++) {
      compareEditedRows(all.get(i));
    }
  }

  private void compareEditedRows(Watch watch) {
    if (watch.rowsChanged) {
      takeColumns(watch);
    }
    for (int i = 0; i < watch.editedRows.size; i++) {
      int row = watch.editedRows.values[i];
      compareRows(watch, row, row + 1);
      compareColumns(watch, row, Math.min(row + 1, watch.table.size()));
    }
    watch.size = watch.table.size();
  }

  /** For {@link CacheUsage}: the rows that are watched. */
  int needed() {
    int rows = 0;
    for (int i = 0; i < all.size(); i++) {
      rows += all.get(i).size > 0 ? all.get(i).size + ROWS_PER_TABLE : 0;
    }
    return rows;
  }

  /** And the most rows that each table has had, since the copies are twice as long as that. */
  int held() {
    int rows = 0;
    for (int i = 0; i < all.size(); i++) {
      rows += all.get(i).indexes.length / 2 + ROWS_PER_TABLE;
    }
    return rows;
  }

  @Nullable Slot nextChanged() {
    if (changed.isEmpty()) {
      return null;
    }
    // It stays listed until the caller has read it, so a bad value is refused again next time.
    return changed.get(changed.size() - 1);
  }

  void done(Slot slot) {
    changed.remove(changed.size() - 1);
    slot.listed = false;
  }

  private void watch(Table table) {
    if (!tables.contains(table)) {
      tables.add(table);
      all.add(new Watch(table));
    }
  }

  /** Takes a table's arrays again, and makes room to copy them. */
  private void takeColumns(Watch watch) {
    Table table = watch.table;
    watch.version = table.version();
    watch.columns.clear();
    for (Class<? extends Component> type : types) {
      if (table.has(type)) {
        watch.columns.addAll(Arrays.asList(table.columns(Schema.of(type)).arrays()));
      }
    }
    if (table.size() > watch.indexes.length) {
      if (watch.copies.isEmpty()) {
        watch.copies.addAll(watch.columns);
      }
      resize(watch, 2 * table.size());
    }
  }

  private static void resize(Watch watch, int capacity) {
    watch.indexes = Arrays.copyOf(watch.indexes, capacity);
    watch.generations = Arrays.copyOf(watch.generations, capacity);
    for (int i = 0; i < watch.copies.size(); i++) {
      watch.copies.set(i, ColumnArrays.copyOf(watch.copies.get(i), capacity));
    }
  }

  private void compareRows(Watch watch, int from, int to) {
    Table table = watch.table;
    int size = table.size();
    for (int row = from; row < to; row++) {
      if (row < size
          && row < watch.size
          && watch.indexes[row] == table.index(row)
          && watch.generations[row] == table.generation(row)) {
        continue;
      }
      Slot old = row < watch.size ? slots.apply(watch.indexes[row]) : null;
      if (old != null && watch.equals(old.watch) && old.row == row) {
        place(old, null, 0, 0);
      }
      if (row < size) {
        watch.indexes[row] = table.index(row);
        watch.generations[row] = table.generation(row);
        place(slots.apply(table.index(row)), watch, row, table.generation(row));
      }
    }
  }

  private void compareColumns(Watch watch, int from, int to) {
    for (int i = 0; from < to && i < watch.columns.size(); i++) {
      Object column = watch.columns.get(i);
      Object copy = watch.copies.get(i);
      for (int row = mismatch(column, copy, from, to);
          row < to;
          row = mismatch(column, copy, row + 1, to)) {
        ColumnArrays.copy(column, row, copy, row, 1);
        list(slots.apply(watch.indexes[row]));
      }
    }
  }

  /** Takes 0 and -0 for the same, which spares a division for each of the many zeros. */
  private static int mismatch(Object column, Object copy, int from, int to) {
    if (column instanceof double[] now) {
      double[] before = (double[]) copy;
      int at = from;
      while (at < to && now[at] == before[at]) {
        at++;
      }
      return at;
    }
    return ColumnArrays.mismatch(column, copy, from, to);
  }

  private void place(Slot slot, @Nullable Watch watch, int row, int generation) {
    slot.watch = watch;
    slot.row = row;
    slot.generation = generation;
    list(slot);
  }

  private void list(Slot slot) {
    if (!slot.listed) {
      slot.listed = true;
      changed.add(slot);
    }
  }
}
