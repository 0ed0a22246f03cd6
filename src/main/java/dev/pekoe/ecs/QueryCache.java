package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cache behind queries: a tree in which each node narrows its parent by one component. Asking
 * for the same query again walks the same path, and a node looks at tables only when one has been
 * filled or emptied.
 */
final class QueryCache {
  final Storage storage;
  @Nullable Query1<?> query1;
  @Nullable Query2<?, ?> query2;
  private final @Nullable QueryCache parent;
  private final @Nullable Schema<?> schema;
  private final boolean wanted;
  private final @Nullable QueryCache[] children = new QueryCache[2 * Schema.all().size()];
  private List<Table> matching = List.of();
  private int versionSeen;

  QueryCache(
      Storage storage, @Nullable QueryCache parent, @Nullable Schema<?> schema, boolean wanted) {
    this.storage = storage;
    this.parent = parent;
    this.schema = schema;
    this.wanted = wanted;
  }

  QueryCache require(Schema<?> by) {
    return requires(by) ? this : narrow(by, true);
  }

  QueryCache exclude(Schema<?> by) {
    return narrow(by, false);
  }

  private boolean requires(Schema<?> by) {
    return schema != null
        && ((wanted && schema.id == by.id) || (parent != null && parent.requires(by)));
  }

  private QueryCache narrow(Schema<?> by, boolean present) {
    int key = 2 * by.id + (present ? 1 : 0);
    QueryCache child = children[key];
    if (child == null) {
      child = new QueryCache(storage, this, by, present);
      children[key] = child;
    }
    return child;
  }

  /** Lets go of the tables here and below, since a query may never be asked for them again. */
  void forgetTables() {
    matching = List.of();
    versionSeen = -1;
    for (QueryCache child : children) {
      if (child != null) {
        child.forgetTables();
      }
    }
  }

  List<Table> tables() {
    int version = storage.occupied.version();
    if (versionSeen != version) {
      versionSeen = version;
      // A new list, since a loop may be walking the old one.
      List<Table> found = new ArrayList<>();
      for (Table table : parent == null ? storage.occupied.inOrder() : parent.tables()) {
        if (schema == null || table.has(schema) == wanted) {
          found.add(table);
        }
      }
      matching = List.copyOf(found);
    }
    return matching;
  }
}
