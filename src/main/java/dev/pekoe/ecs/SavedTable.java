package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.SavedArray;
import org.jspecify.annotations.Nullable;

/** One table's rows, as a snapshot found them. */
final class SavedTable {
  final Table table;
  private final int version;
  final SavedArray indexes;

  /** For each of the table's columns, the array of each field. */
  final SavedArray[][] arrays;

  /** Shares what it can with an earlier copy of the same table. */
  SavedTable(Table table, @Nullable SavedTable earlier, MemoryTally tally) {
    this.table = table;
    version = table.version;
    boolean same = earlier != null && earlier.version == version;
    indexes =
        SavedArray.of(
            table.indexes, table.size, earlier == null ? null : earlier.indexes, same, tally);
    arrays = new SavedArray[table.columns.length][];
    for (int i = 0; i < arrays.length; i++) {
      Object[] fields = table.columns[i].arrays();
      arrays[i] = new SavedArray[fields.length];
      for (int field = 0; field < fields.length; field++) {
        arrays[i][field] =
            SavedArray.of(
                fields[field],
                table.size,
                table.schemas[i].fields().get(field).composite(),
                earlier == null ? null : earlier.arrays[i][field],
                tally);
      }
    }
  }

  /** Rows that were read from bytes. */
  SavedTable(Table table, SavedArray indexes, SavedArray[][] arrays) {
    this.table = table;
    version = -1;
    this.indexes = indexes;
    this.arrays = arrays;
  }

  /** Fills an empty table with the same components, which may be another world's. */
  void restoreTo(Table target) {
    target.reserve(indexes.length);
    target.size = indexes.length;
    target.version++;
    indexes.copyTo(target.indexes);
    for (int i = 0; i < arrays.length; i++) {
      Object[] fields = target.columns[i].arrays();
      for (int field = 0; field < fields.length; field++) {
        arrays[i][field].copyTo(fields[field]);
      }
    }
  }

  TableView rows() {
    Object[][] read = new Object[arrays.length][];
    for (int i = 0; i < read.length; i++) {
      read[i] = new Object[arrays[i].length];
      for (int field = 0; field < read[i].length; field++) {
        read[i][field] = arrays[i][field].read();
      }
    }
    return new TableView(table, indexes.length, (int[]) indexes.read(), read);
  }
}
