package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;

/**
 * A query that reads three components.
 *
 * @param <A> the first component
 * @param <B> the second component
 * @param <C> the third component
 */
public final class Query3<A, B, C> extends Query {
  /**
   * Receives an entity and its values.
   *
   * @param <A> the first component
   * @param <B> the second component
   * @param <C> the third component
   */
  @FunctionalInterface
  public interface Visitor<A, B, C> {
    /** Handles one entity. */
    void visit(Entity entity, A a, B b, C c);
  }

  private final Schema<A> a;
  private final Schema<B> b;
  private final Schema<C> c;

  Query3(QueryCache filter, Schema<A> a, Schema<B> b, Schema<C> c) {
    super(filter.require(a).require(b).require(c));
    this.a = a;
    this.b = b;
    this.c = c;
  }

  /** Returns a narrower query, for the entities that also have this component. */
  public Query3<A, B, C> with(Class<? extends Component> type) {
    return new Query3<>(filter.require(Schema.of(type)), a, b, c);
  }

  /** Returns a narrower query, for the entities that do not have this component. */
  public Query3<A, B, C> without(Class<? extends Component> type) {
    return new Query3<>(filter.exclude(Schema.of(type)), a, b, c);
  }

  /**
   * Calls the visitor for each living entity that matches. The visitor may spawn, despawn, add and
   * remove; those changes are deferred until the loop and the running system have ended.
   */
  public void forEach(Visitor<A, B, C> visitor) {
    visitTables(visitor);
  }

  @Override
  @SuppressWarnings("unchecked") // It comes from forEach.
  void visit(Storage storage, Table table, Object given) {
    Visitor<A, B, C> visitor = (Visitor<A, B, C>) given;
    Columns<A> aColumns = table.ownColumns(a);
    Columns<B> bColumns = table.ownColumns(b);
    Columns<C> cColumns = table.ownColumns(c);
    for (int row = 0; row < table.size; row++) {
      Entity entity = table.livingEntity(row);
      if (entity != null) {
        visitor.visit(
            entity,
            storage.read(entity.index(), a, aColumns, row),
            storage.read(entity.index(), b, bColumns, row),
            storage.read(entity.index(), c, cColumns, row));
      }
    }
  }

  @Override
  Schema<?> first() {
    return a;
  }
}
