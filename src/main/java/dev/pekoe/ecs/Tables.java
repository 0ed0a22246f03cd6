package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.ecs.internal.schema.Exposure;
import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All of a world's tables, empty ones and annexes included. A restore leaves them in place, so
 * neither their numbers nor which of them exist may affect a result: queries use {@link
 * OccupiedTables}.
 */
final class Tables {
  /** Empty tables are dropped only in a world that has more tables than this. */
  private static final int ALWAYS_KEPT = 512;

  /** The rows that tables may gain, for each entity index, before empty tables lose theirs. */
  private static final int GROWTH_PER_ENTITY = 4;

  private static final int FREE_GROWTH = 4096;

  final OccupiedTables occupied;
  final Exposure exposure = new Exposure();

  /** The table of entities without components, from which the others are reached. */
  final Table bare;

  /** Rises whenever the tables get new numbers. */
  int numbering;

  private final Entities entities;
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();
  private Map<List<Schema<?>>, Table> bySchemas = new HashMap<>();
  private Table[] byNumber = new Table[16];
  private int count;

  /** The rows of capacity that tables have gained since empty tables last lost theirs. */
  private int growth;

  Tables(Entities entities, OccupiedTables occupied) {
    this.entities = entities;
    this.occupied = occupied;
    bare = findOrAdd(new ArrayList<>());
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
      table = register(new Table(schemas, entities, this));
      bySchemas.put(schemas, table);
    }
    return table;
  }

  /**
   * A table like another, which no query finds. New rows wait in it, because their own table cannot
   * grow while a system may hold its arrays.
   */
  Table annexOf(Table table) {
    if (table.annex == null) {
      table.annex = newAnnex(table.home);
    }
    return table.annex;
  }

  void vacateAnnexes() {
    for (int i = 0; i < count; i++) {
      Table table = byNumber[i];
      if (table.home.number != table.number) {
        table.vacateIfEndsAt(table.size);
      }
    }
  }

  void noteGrowth(int rows) {
    growth += Math.max(0, rows);
  }

  /**
   * Frees the arrays of empty tables once others have grown by several times the population. A
   * crowd that passes through many tables would otherwise leave room for itself in each. Tables
   * with rows are left to {@link #trim}, since code outside a system may be looping over their
   * arrays.
   */
  void limitSpareRows() {
    if (growth > GROWTH_PER_ENTITY * entities.used + FREE_GROWTH) {
      growth = 0;
      for (int i = 0; i < count; i++) {
        Table table = byNumber[i];
        if (table.size == 0 && table.hasSpareRow()) {
          table.resize(0);
        }
      }
    }
  }

  /**
   * Shrinks tables that have long been mostly empty, and drops the empty ones if there are many.
   * Returns whether it dropped them.
   */
  boolean trim(int ticks) {
    int inUse = 0;
    for (int i = 0; i < count; i++) {
      inUse += byNumber[i].trim(ticks) ? 1 : 0;
    }
    boolean drops = count > ALWAYS_KEPT && shrinkPolicy.shouldShrink(inUse, count, ticks);
    if (drops) {
      dropEmptyTables();
    }
    return drops;
  }

  private void dropEmptyTables() {
    Table[] all = Arrays.copyOf(byNumber, count);
    byNumber = new Table[16];
    count = 0;
    bySchemas = new HashMap<>();
    for (Table table : all) {
      Arrays.fill(table.neighbours, null);
      table.annex = null;
      if (table.size > 0 || table.equals(bare)) {
        bySchemas.put(Arrays.asList(table.schemas), register(table));
        entities.placeAll(table.indexes, 0, table.size, table.number);
      } else {
        // A snapshot may still refer to it.
        table.resize(0);
      }
    }
    // This also lets go of the dropped tables that were reported since a query last asked.
    occupied.inOrder();
    entities.changes++;
    numbering++;
  }

  Table newAnnex(Table home) {
    Table annex = register(new Table(Arrays.asList(home.schemas), entities, this));
    annex.home = home;
    return annex;
  }

  private Table register(Table table) {
    if (count == byNumber.length) {
      byNumber = Arrays.copyOf(byNumber, 2 * count);
    }
    table.number = count;
    byNumber[count++] = table;
    return table;
  }
}
