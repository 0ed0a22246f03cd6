package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every table of a world. Queries walk them in the order of their components' names, never in the
 * order they were made, so iteration after a restore does not depend on the future that was undone.
 */
final class Tables {
  private final Entities entities;
  private final List<Table> sorted = new ArrayList<>();
  private Table[] byNumber = new Table[16];

  /** The table of entities without components, from which the others are reached. */
  final Table bare;

  Tables(Entities entities) {
    this.entities = entities;
    bare = findOrAdd(List.of());
  }

  List<Table> inOrder() {
    return sorted;
  }

  Table numbered(int number) {
    return byNumber[number];
  }

  /** The table that differs from {@code table} in one component. */
  Table toggle(Table table, Schema<?> schema) {
    Table known = table.neighbours[schema.id];
    return known != null ? known : link(table, schema);
  }

  private Table link(Table table, Schema<?> toggled) {
    List<Schema<?>> schemas = new ArrayList<>();
    for (Schema<?> schema : Catalog.SCHEMAS) {
      if (table.has(schema) != (schema.id == toggled.id)) {
        schemas.add(schema);
      }
    }
    Table neighbour = findOrAdd(schemas);
    table.neighbours[toggled.id] = neighbour;
    return neighbour;
  }

  private Table findOrAdd(List<Schema<?>> schemas) {
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = compare(sorted.get(middle).schemas, schemas);
      if (order == 0) {
        return sorted.get(middle);
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    Table table = new Table(sorted.size(), schemas, entities);
    if (table.number == byNumber.length) {
      byNumber = Arrays.copyOf(byNumber, 2 * byNumber.length);
    }
    byNumber[table.number] = table;
    sorted.add(low, table);
    return table;
  }

  private static int compare(Schema<?>[] a, List<Schema<?>> b) {
    for (int i = 0; i < a.length && i < b.size(); i++) {
      if (a[i].id != b.get(i).id) {
        return a[i].id - b.get(i).id;
      }
    }
    return a.length - b.size();
  }
}
