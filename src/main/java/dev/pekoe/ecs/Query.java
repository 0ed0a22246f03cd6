package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.List;

/**
 * The entities that have some components and lack others. Queries are cached, so it is cheap to ask
 * the world for one on every tick.
 */
public abstract sealed class Query permits Query1, Query2, Query3 {
  final QueryCache filter;

  Query(QueryCache filter) {
    this.filter = filter;
  }

  /**
   * Returns the matching tables that have rows, for loops over whole columns. Do not keep the list,
   * the tables or their arrays after the system ends.
   */
  public final List<Table> tables() {
    return filter.tables();
  }

  /** Counts the living entities that match. */
  public final int count() {
    int[] generations = filter.storage.entities.generations;
    int count = 0;
    List<Table> tables = tables();
    // An iterator would be allocated on every call.
    for (int i = 0; i < tables.size(); i++) {
      Table table = tables.get(i);
      for (int row = 0; row < table.size; row++) {
        count += generations[table.indexes[row]] > 0 ? 1 : 0;
      }
    }
    return count;
  }

  /**
   * Returns a new list of the living entities that match, in the order that {@code forEach} visits
   * them.
   */
  public final List<Entity> entities() {
    List<Entity> found = new ArrayList<>();
    for (Table table : tables()) {
      for (int row = 0; row < table.size; row++) {
        Entity entity = table.livingEntity(row);
        if (entity != null) {
          found.add(entity);
        }
      }
    }
    return found;
  }

  /**
   * Returns the only entity that matches, such as the player. Throws if there are none or several.
   */
  public final Entity single() {
    List<Entity> found = entities();
    if (found.size() != 1) {
      throw new IllegalStateException(
          "Expected one entity with " + first().name() + ", but found " + found.size());
    }
    return found.get(0);
  }

  /** Visits the matching tables, and defers changes until the last has been visited. */
  final void visitTables(Object visitor) {
    PendingChanges pending = filter.storage.pending;
    pending.hold();
    try {
      for (Table table : tables()) {
        visit(filter.storage, table, visitor);
      }
    } finally {
      pending.release();
    }
  }

  /** Calls the visitor that {@code forEach} was given for each living entity in a table. */
  abstract void visit(Storage storage, Table table, Object visitor);

  abstract Schema<?> first();
}
