package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.Arrays;

/**
 * What a table holds, or held when a snapshot was taken.
 *
 * @param indexes the entity in each row
 * @param arrays for each of the table's columns, the array of each field
 */
record TableView(Table table, int size, int[] indexes, Object[][] arrays) {
  /** The table's own arrays, to be read before it next changes. */
  static TableView of(Table table) {
    Object[][] arrays = new Object[table.columns.length][];
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] = table.columns[i].arrays();
    }
    return new TableView(table, table.size, table.indexes, arrays);
  }

  Object[] arraysOf(Schema<?> schema) {
    return arrays[Arrays.asList(table.schemas).indexOf(schema)];
  }
}
