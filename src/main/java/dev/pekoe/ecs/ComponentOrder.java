package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The records that a world has been given, in the order that each first came by a spawn, an add or
 * a {@code setState}. A record's place here stands in for its name wherever a result could show it:
 * in the order of tables, components and states, and in the hash. Reading never adds to it. It is
 * part of the state, so a restore forgets the records that only the undone future used.
 */
final class ComponentOrder {
  /** Replaced and never changed, so that snapshots share it. */
  private List<Schema<?>> order = List.of();

  /** By schema id. */
  private final boolean[] used = new boolean[Schema.all().size()];

  List<Schema<?>> order() {
    return order;
  }

  void note(Schema<?> schema) {
    if (!used[schema.id]) {
      append(schema);
    }
  }

  void restore(List<Schema<?>> saved) {
    order = saved;
    Arrays.fill(used, false);
    for (Schema<?> schema : saved) {
      used[schema.id] = true;
    }
  }

  /** Of the records that only one of two tables has, the newest makes its table the later one. */
  int compare(Table a, Table b) {
    for (int i = order.size() - 1; i >= 0; i--) {
      Schema<?> schema = order.get(i);
      if (a.has(schema) != b.has(schema)) {
        return a.has(schema) ? 1 : -1;
      }
    }
    return 0;
  }

  private void append(Schema<?> schema) {
    List<Schema<?>> longer = new ArrayList<>(order);
    longer.add(schema);
    order = longer;
    used[schema.id] = true;
  }
}
