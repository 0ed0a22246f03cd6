package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ColumnArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the entities whose components a game has changed by writing to columns. Nothing reports a
 * write to an array, so each column that the game may hold is compared with a copy.
 */
final class ColumnWrites {
  /** One table's columns of one component, as they were last seen. */
  private static final class Copy {
    final Columns<?> columns;
    final Object[] fields;

    /** For each row, one more than its entity's index, so that a new row matches no entity. */
    int[] occupants = {};

    Copy(Columns<?> columns) {
      this.columns = columns;
      fields = columns.arrays();
    }
  }

  /** For tests, which hold the work to a bound. */
  int rowsCompared;

  private final List<Class<? extends Component>> types;
  private final List<Copy> copies = new ArrayList<>();

  ColumnWrites(List<Class<? extends Component>> types) {
    this.types = types;
  }

  /** Adds the indexes of a table's entities that may have been written to since the last call. */
  void find(Table table, IntList out) {
    for (int i = 0; i < types.size(); i++) {
      Columns<?> columns = table.has(types.get(i)) ? table.columns(Schema.of(types.get(i))) : null;
      if (columns != null && columns.isExposed()) {
        compare(table, copyOf(columns), out);
      }
    }
  }

  /** Call this when the tables have been read in some other way. */
  void forget() {
    copies.clear();
  }

  private Copy copyOf(Columns<?> columns) {
    for (int i = 0; i < copies.size(); i++) {
      if (copies.get(i).columns.equals(columns)) {
        return copies.get(i);
      }
    }
    Copy copy = new Copy(columns);
    copies.add(copy);
    return copy;
  }

  private void compare(Table table, Copy copy, IntList out) {
    int size = table.size();
    if (size > copy.occupants.length) {
      copy.occupants = Arrays.copyOf(copy.occupants, 2 * size);
      for (int i = 0; i < copy.fields.length; i++) {
        copy.fields[i] = ColumnArrays.copyOf(copy.fields[i], 2 * size);
      }
    }
    rowsCompared += size;
    int[] occupants = copy.occupants;
    for (int row = 0; row < size; row++) {
      if (occupants[row] != table.index(row) + 1) {
        occupants[row] = table.index(row) + 1;
        out.add(table.index(row));
      }
    }
    Object[] fields = copy.columns.arrays();
    for (int i = 0; i < fields.length; i++) {
      for (int row = ColumnArrays.mismatch(fields[i], copy.fields[i], 0, size);
          row < size;
          row = ColumnArrays.mismatch(fields[i], copy.fields[i], row + 1, size)) {
        ColumnArrays.copy(fields[i], row, copy.fields[i], row, 1);
        out.add(table.index(row));
      }
    }
  }
}
