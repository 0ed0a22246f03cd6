package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;

/**
 * A query that reads two components.
 *
 * @param <A> the first component
 * @param <B> the second component
 */
public final class Query2<A, B> extends Query {
  /**
   * Receives an entity and its values.
   *
   * @param <A> the first component
   * @param <B> the second component
   */
  @FunctionalInterface
  public interface Visitor<A, B> {
    /** Handles one entity. */
    void visit(Entity entity, A a, B b);
  }

  private final Schema<A> a;
  private final Schema<B> b;

  Query2(QueryCache filter, Schema<A> a, Schema<B> b) {
    super(filter.require(a).require(b));
    this.a = a;
    this.b = b;
  }

  /** Movement and collision ask on every tick, which then allocates nothing. */
  @SuppressWarnings("unchecked") // Only these two components, in this order, lead to that node.
  static <A, B> Query2<A, B> of(QueryCache everything, Schema<A> a, Schema<B> b) {
    QueryCache node = everything.require(a).require(b);
    if (node.query2 == null) {
      node.query2 = new Query2<>(everything, a, b);
    }
    return (Query2<A, B>) node.query2;
  }

  /** Returns a narrower query, for the entities that also have this component. */
  public Query2<A, B> with(Class<? extends Component> type) {
    return new Query2<>(filter.require(Schema.of(type)), a, b);
  }

  /** Returns a narrower query, for the entities that do not have this component. */
  public Query2<A, B> without(Class<? extends Component> type) {
    return new Query2<>(filter.exclude(Schema.of(type)), a, b);
  }

  /**
   * Calls the visitor for each living entity that matches. The visitor may spawn, despawn, add and
   * remove; those changes are deferred until the loop and the running system have ended.
   */
  public void forEach(Visitor<A, B> visitor) {
    visitTables(visitor);
  }

  @Override
  @SuppressWarnings("unchecked") // It comes from forEach.
  void visit(Storage storage, Table table, Object given) {
    Visitor<A, B> visitor = (Visitor<A, B>) given;
    Columns<A> aColumns = table.ownColumns(a);
    Columns<B> bColumns = table.ownColumns(b);
    for (int row = 0; row < table.size; row++) {
      Entity entity = table.livingEntity(row);
      if (entity != null) {
        visitor.visit(
            entity,
            storage.read(entity.index(), a, aColumns, row),
            storage.read(entity.index(), b, bColumns, row));
      }
    }
  }

  @Override
  Schema<?> first() {
    return a;
  }
}
