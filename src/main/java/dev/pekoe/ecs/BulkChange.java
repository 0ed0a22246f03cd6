package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A despawn, add or remove for every row of some tables, which waits for the running system to end
 * and then moves whole columns. If the system first reads or changes any entity, it is queued row
 * by row instead, with the same result.
 *
 * @param schema the component, or null for a despawn
 * @param value what is added, or null
 */
record BulkChange(List<Table> tables, @Nullable Schema<?> schema, @Nullable Component value) {
  /** Does what takes effect at once. Nothing may be queued, so every row is a living entity's. */
  void begin(Entities entities) {
    for (Table table : tables) {
      if (schema == null) {
        entities.killAll(table.indexes, table.size);
      } else if (value != null && table.has(schema)) {
        table.ownColumns(schema).fill(0, table.size, value);
      }
    }
  }

  void queueRows(PendingChanges pending) {
    for (Table table : tables) {
      for (int row = 0; changes(table) && row < table.size; row++) {
        if (schema == null) {
          pending.despawn(table.indexes[row]);
        } else if (value == null) {
          pending.remove(table.indexes[row], schema);
        } else {
          pending.values.write(value);
          pending.add(table.indexes[row]);
        }
      }
    }
  }

  void apply(Tables all, Entities entities) {
    for (Table table : tables) {
      if (schema == null) {
        entities.releaseAll(table.indexes, 0, table.size);
        table.clear();
      } else if (changes(table)) {
        Table target = all.toggle(table, schema);
        int first = target.size;
        target.takeRows(table, 0, table.size);
        table.clear();
        if (value != null) {
          target.ownColumns(schema).fill(first, target.size, value);
        }
      }
    }
  }

  private boolean changes(Table table) {
    return schema == null || table.has(schema) == (value == null);
  }
}
