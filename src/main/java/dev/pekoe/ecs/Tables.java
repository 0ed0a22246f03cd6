package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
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
  private int count;

  /** The table of entities without components, from which the others are reached. */
  final Table bare;

  Tables(Entities entities, OccupiedTables occupied) {
    this.entities = entities;
    this.occupied = occupied;
    bare = findOrAdd(new ArrayList<>());
  }

  int count() {
    return count;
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
    for (Schema<?> schema : Schema.all()) {
      if (table.has(schema) != (schema.id == toggled.id)) {
        schemas.add(schema);
      }
    }
    Table neighbour = findOrAdd(schemas);
    table.neighbours[toggled.id] = neighbour;
    return neighbour;
  }

  Table findOrAdd(List<Schema<?>> schemas) {
    Table table = bySchemas.get(schemas);
    if (table == null) {
      table = add(schemas);
      bySchemas.put(schemas, table);
    }
    return table;
  }

  /**
   * An empty table like another, which no query finds. Entities that are spawned together wait in
   * it, since their own table cannot grow while a system may hold its arrays.
   */
  Table emptyAnnexOf(Table table) {
    Table annex = table;
    do {
      if (annex.annex == null) {
        annex.annex = add(Arrays.asList(table.schemas));
      }
      annex = annex.annex;
    } while (annex.size > 0);
    return annex;
  }

  private Table add(List<Schema<?>> schemas) {
    if (count == byNumber.length) {
      byNumber = Arrays.copyOf(byNumber, 2 * count);
    }
    Table table = new Table(count, schemas, entities, occupied);
    byNumber[count++] = table;
    return table;
  }
}
