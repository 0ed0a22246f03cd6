package dev.pekoe.physics.internal;

import dev.pekoe.collision.Footing;
import dev.pekoe.collision.FootingColumns;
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

  final List<Watch> all = new ArrayList<>();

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

  @SuppressWarnings("ReferenceEquality") // A query makes a new list when its tables may differ.
  void compare(boolean rigidToo) {
    for (int i = 0; i < queries.size(); i++) {
      List<Table> tables = queries.get(i).tables();
      if (tables != tablesSeen.get(i)) {
        tablesSeen.set(i, tables);
        tables.forEach(this::watch);
      }
    }
    for (int i = 0; i < all.size(); i++) {
      Watch watch = all.get(i);
      watch.rowsChanged = watch.version != watch.table.version();
      if (watch.rowsChanged) {
        compareRows(watch);
      }
      if (watch.rowsChanged || rigidToo || !watch.rigid) {
        compareColumns(watch);
      }
    }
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
    for (Watch known : all) {
      if (known.table.equals(table)) {
        return;
      }
    }
    all.add(new Watch(table));
  }

  private void compareRows(Watch watch) {
    Table table = watch.table;
    int size = table.size();
    watch.version = table.version();
    watch.columns.clear();
    for (Class<? extends Component> type : types) {
      if (table.has(type)) {
        watch.columns.addAll(Arrays.asList(table.columns(Schema.of(type)).arrays()));
      }
    }
    if (size > watch.indexes.length || watch.copies.isEmpty()) {
      int capacity = Math.max(2 * size, watch.indexes.length);
      watch.indexes = Arrays.copyOf(watch.indexes, capacity);
      watch.generations = Arrays.copyOf(watch.generations, capacity);
      watch.copies.clear();
      for (Object column : watch.columns) {
        watch.copies.add(ColumnArrays.copyOf(column, capacity));
      }
      // The new copies have lost what the old ones knew.
      Arrays.fill(watch.generations, 0);
    }
    for (int row = 0; row < Math.max(size, watch.size); row++) {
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
    watch.size = size;
  }

  private void compareColumns(Watch watch) {
    int size = watch.size;
    for (int i = 0; size > 0 && i < watch.columns.size(); i++) {
      Object column = watch.columns.get(i);
      Object copy = watch.copies.get(i);
      for (int row = mismatch(column, copy, 0, size);
          row < size;
          row = mismatch(column, copy, row + 1, size)) {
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
