package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and changes entities. Reads see the changes that are still pending. */
final class Storage {
  private static final String WRITE = "write";

  final Entities entities = new Entities();
  final ComponentOrder componentOrder = new ComponentOrder();
  final OccupiedTables occupied = new OccupiedTables(componentOrder);
  final Tables tables = new Tables(entities, occupied);
  final Edits edits = new Edits(tables.exposure);
  final PendingChanges pending = new PendingChanges(entities, tables, componentOrder, edits);
  final Spawner spawner = new Spawner(entities, tables, componentOrder, pending, edits);

  /** Removes come in runs, and looking up a schema would be a large part of each. */
  private @Nullable Schema<?> lastRemoved;

  /** Despawns all that match, or adds a value to them, or without one removes its component. */
  void changeAll(Query query, @Nullable Schema<?> schema, @Nullable Component given) {
    edits.recordAll(query.tables());
    Component value = schema == null || given == null ? null : schema.frozen(given);
    pending.catchUp();
    if (!pending.isEmpty()) {
      for (Entity entity : query.entities()) {
        if (schema == null) {
          entities.kill(entity.index(), entity.generation());
          pending.despawn(entity.index());
        } else if (value == null) {
          removeFromLiving(entity, schema);
        } else {
          addToLiving(entity, value);
        }
      }
    } else if (!query.tables().isEmpty()) {
      if (schema != null && value != null) {
        componentOrder.note(schema);
      }
      pending.changeAll(new BulkChange(query.tables(), schema, value));
    }
  }

  /** Returns whether the entity was alive. */
  boolean despawn(int index, int generation) {
    boolean wasAlive = entities.kill(index, generation);
    if (wasAlive) {
      pending.despawn(index);
    }
    edits.record(wasAlive ? index : Edits.NO_ENTITY);
    return wasAlive;
  }

  boolean has(Entity entity, Schema<?> schema) {
    pending.catchUp();
    return entities.isAlive(entity) && has(entity.index(), schema);
  }

  private boolean has(int index, Schema<?> schema) {
    int change = pending.queue.newest(index, schema);
    return change == CommandQueue.NONE ? tableOf(index).has(schema) : pending.queue.isAdd(change);
  }

  <T> T get(Entity entity, Schema<T> schema) {
    require(entity, schema, "read");
    int index = entity.index();
    int change = pending.queue.newest(index, schema);
    return change == CommandQueue.NONE
        ? tableOf(index).ownColumns(schema).get(entities.rows[index])
        : pending.addedValue(change, schema);
  }

  /** Reads a row for a query: a value that is waiting to be added wins over the column's. */
  <T> T read(int index, Schema<T> schema, Columns<T> columns, int row) {
    return pending.mayBeAdding(schema)
        ? readPending(index, schema, columns, row)
        : columns.get(row);
  }

  private <T> T readPending(int index, Schema<T> schema, Columns<T> columns, int row) {
    pending.expandBulk();
    int change = pending.queue.newest(index, schema);
    return pending.queue.isAdd(change) ? pending.addedValue(change, schema) : columns.get(row);
  }

  void set(Entity entity, Component value) {
    Schema<?> schema = Schema.ofValue(value);
    require(entity, schema, WRITE);
    overwrite(entity.index(), schema, value);
    edits.record(entity.index());
  }

  void add(Entity entity, Component value) {
    if (!entities.isAlive(entity)) {
      throw notAlive(entity, Schema.ofValue(value), "add");
    }
    if (!pending.repeatAdd(entity.index(), value)) {
      addToLiving(entity, value);
      edits.record(entity.index());
    }
  }

  private void addToLiving(Entity entity, Component value) {
    pending.catchUp();
    pending.values.write(value);
    Schema<?> schema = pending.values.schema;
    if (has(entity.index(), schema)) {
      overwrite(entity.index(), schema, value);
    } else {
      pending.add(entity.index());
      finishMove();
    }
  }

  void remove(Entity entity, Class<? extends Component> type) {
    if (lastRemoved == null || lastRemoved.type() != type) {
      lastRemoved = Schema.of(type);
    }
    if (!entities.isAlive(entity)) {
      throw notAlive(entity, lastRemoved, "remove");
    }
    if (!pending.repeatRemove(entity.index(), lastRemoved)) {
      removeFromLiving(entity, lastRemoved);
      edits.record(entity.index());
    }
  }

  private void removeFromLiving(Entity entity, Schema<?> schema) {
    pending.catchUp();
    if (has(entity.index(), schema)) {
      pending.remove(entity.index(), schema);
      finishMove();
    }
  }

  private void finishMove() {
    pending.applyUnlessHeld();
    // Between ticks, each change has to take the long way, which records it.
    if (edits.inTick) {
      pending.queue.allowRepeats();
    }
  }

  /**
   * Gives back memory that has gone unused. Call it between ticks, when nothing holds an array.
   *
   * @param ticks the number of ticks since the last call
   * @return whether the empty tables were dropped
   */
  boolean trim(int ticks) {
    pending.queue.trim(ticks);
    boolean dropped = tables.trim(ticks);
    if (dropped) {
      spawner.forgetPrevious();
      pending.values.forgetAnnexes();
    }
    return dropped;
  }

  /** Takes a snapshot's order of records and tables, and leaves every table empty. */
  void restoreOrder(List<Schema<?>> records, List<Table> savedTables) {
    // First, since it still finds tables by the old order.
    occupied.restore(savedTables);
    componentOrder.restore(records);
    // The next spawn or add must note its types again.
    pending.values.forgetPrevious();
    spawner.forgetPrevious();
  }

  /** This world's tables with the components of another world's. */
  List<Table> tablesLike(List<Table> others) {
    List<Table> own = new ArrayList<>();
    for (Table other : others) {
      own.add(tables.findOrAdd(Arrays.asList(other.schemas)));
    }
    return own;
  }

  private Table tableOf(int index) {
    return tables.numbered(entities.tables[index]);
  }

  private void overwrite(int index, Schema<?> schema, Component value) {
    int change = pending.queue.newest(index, schema);
    if (change == CommandQueue.NONE) {
      tableOf(index).ownColumns(schema).setAny(entities.rows[index], value);
    } else {
      pending.replaceAddedValue(change, schema, value);
    }
  }

  private void require(Entity entity, Schema<?> schema, String verb) {
    if (!has(entity, schema)) {
      throw entities.isAlive(entity) ? lacks(entity, schema, verb) : notAlive(entity, schema, verb);
    }
  }

  private static IllegalArgumentException lacks(Entity entity, Schema<?> schema, String verb) {
    String advice = verb.equals(WRITE) ? ". Use world.add to give it one." : "";
    return new IllegalArgumentException(
        "Cannot " + verb + " " + schema.name() + ": " + entity + " has none" + advice);
  }

  private static IllegalArgumentException notAlive(Entity entity, Schema<?> schema, String verb) {
    requireNotNull(entity, verb, schema);
    return new IllegalArgumentException(
        "Cannot " + verb + " " + schema.name() + ": " + entity + " is not alive");
  }

  static void requireNotNull(@Nullable Entity entity, String verb, @Nullable Schema<?> schema) {
    if (entity == null) {
      throw nullEntity(schema == null ? verb : verb + " " + schema.name());
    }
  }

  static IllegalArgumentException nullEntity(String action) {
    return new IllegalArgumentException(
        "Cannot " + action + ": the entity is null. Check world.isAlive(entity) first.");
  }
}
