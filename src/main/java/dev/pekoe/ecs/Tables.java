package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every table that a world has ever needed. A restore leaves them be, so neither their numbers nor
 * which of them exist may show in a result: queries go by {@link OccupiedTables}.
 */
final class Tables {
  private final Entities entities;
  private final OccupiedTables occupied;
  private final Map<List<Schema<?>>, Table> bySchemas = new HashMap<>();
  private Table[] byNumber = new Table[16];

  /** The table of entities without components, from which the others are reached. */
  final Table bare;

  Tables(Entities entities, OccupiedTables occupied) {
    this.entities = entities;
    this.occupied = occupied;
    bare = findOrAdd(new ArrayList<>());
  }

  int count() {
    return bySchemas.size();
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
    Table table = bySchemas.get(schemas);
    if (table == null) {
      table = new Table(count(), schemas, entities, occupied);
      if (table.number == byNumber.length) {
        byNumber = Arrays.copyOf(byNumber, 2 * byNumber.length);
      }
      byNumber[table.number] = table;
      bySchemas.put(schemas, table);
    }
    return table;
  }
}
