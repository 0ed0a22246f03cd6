package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.List;

/**
 * The entities that have some components and lack others. Queries are cached, so a system asks the
 * world for its query every tick.
 */
public abstract sealed class Query permits Query1, Query2, Query3 {
  final QueryCache filter;

  Query(QueryCache filter) {
    this.filter = filter;
  }

  /** The matching tables that have rows, for loops over whole columns. Ask anew in each system. */
  public final List<Table> tables() {
    return filter.tables();
  }

  /** How many living entities match. */
  public final int count() {
    int[] generations = filter.storage.entities.generations;
    int count = 0;
    for (Table table : tables()) {
      for (int row = 0; row < table.size; row++) {
        count += generations[table.indexes[row]] > 0 ? 1 : 0;
      }
    }
    return count;
  }

  /** The living entities that match, in the order that {@code forEach} visits them. */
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

  /** The one entity that matches, such as the player. Throws unless there is exactly one. */
  public final Entity single() {
    List<Entity> found = entities();
    if (found.size() != 1) {
      throw new IllegalStateException(
          "Expected one entity with " + first().name() + ", but found " + found.size());
    }
    return found.get(0);
  }

  abstract Schema<?> first();
}
