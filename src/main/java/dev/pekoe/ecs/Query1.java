package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;

/**
 * A query that reads one component.
 *
 * @param <A> the first component
 */
public final class Query1<A> extends Query {
  /**
   * Receives an entity and its values.
   *
   * @param <A> the first component
   */
  @FunctionalInterface
  public interface Visitor<A> {
    /** Handles one entity. */
    void visit(Entity entity, A a);
  }

  private final Schema<A> a;

  Query1(QueryCache filter, Schema<A> a) {
    super(filter.require(a));
    this.a = a;
  }

  /** Like {@link Query2#of}. */
  @SuppressWarnings("unchecked") // Only this component leads to that node.
  static <A> Query1<A> of(QueryCache everything, Schema<A> a) {
    QueryCache node = everything.require(a);
    if (node.query1 == null) {
      node.query1 = new Query1<>(everything, a);
    }
    return (Query1<A>) node.query1;
  }

  /** Returns a narrower query, for the entities that also have this component. */
  public Query1<A> with(Class<? extends Component> type) {
    return new Query1<>(filter.require(Schema.of(type)), a);
  }

  /** Returns a narrower query, for the entities that do not have this component. */
  public Query1<A> without(Class<? extends Component> type) {
    return new Query1<>(filter.exclude(Schema.of(type)), a);
  }

  /**
   * Calls the visitor for each living entity that matches. The visitor may spawn, despawn, add and
   * remove; those changes are deferred until the loop and the running system have ended.
   */
  public void forEach(Visitor<A> visitor) {
    visitTables(visitor);
  }

  @Override
  @SuppressWarnings("unchecked") // It comes from forEach.
  void visit(Storage storage, Table table, Object given) {
    Visitor<A> visitor = (Visitor<A>) given;
    Columns<A> aColumns = table.ownColumns(a);
    for (int row = 0; row < table.size; row++) {
      Entity entity = table.livingEntity(row);
      if (entity != null) {
        visitor.visit(entity, storage.read(entity.index(), a, aColumns, row));
      }
    }
  }

  @Override
  Schema<?> first() {
    return a;
  }
}
