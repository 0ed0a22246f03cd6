package dev.pekoe.ecs;

import static dev.pekoe.ecs.CommandQueue.ADD;
import static dev.pekoe.ecs.CommandQueue.DESPAWN;
import static dev.pekoe.ecs.CommandQueue.KIND_BITS;
import static dev.pekoe.ecs.CommandQueue.KIND_MASK;
import static dev.pekoe.ecs.CommandQueue.REMOVE;
import static dev.pekoe.ecs.CommandQueue.SPAWN;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The command buffer: spawns, despawns, adds and removes that wait for the running system or {@code
 * forEach} to end, because it may hold a table's arrays. They are then applied in order, a run of
 * like changes at a time.
 *
 * <p>Spawned rows and added values wait in annexes, which are tables that no query finds.
 */
@SuppressWarnings("ReferenceEquality") // Tables have no other equality.
final class PendingChanges {
  final AddedValues values;

  final CommandQueue queue;
  private final Entities entities;
  private final Tables tables;
  private final Edits edits;
  private int holds;

  /** A bit for each type that may be waiting to be added. Ids that are 32 apart share one. */
  private int addedTypes;

  /** A change to whole tables. It is set only while the queue is empty. */
  private @Nullable BulkChange bulk;

  /** The annex of the last command, if that is a spawn whose rows are yet to be counted. */
  private @Nullable Table spawning;

  /** The rows of that annex below this may be filled with no further call. Without one, it is 0. */
  int spawnLimit;

  PendingChanges(Entities entities, Tables tables, ComponentOrder componentOrder, Edits edits) {
    values = new AddedValues(tables, componentOrder);
    queue = new CommandQueue(entities);
    this.entities = entities;
    this.tables = tables;
    this.edits = edits;
  }

  /** Defers changes until the matching {@link #release}. Holds nest. */
  void hold() {
    holds++;
  }

  void release() {
    if (--holds == 0 && !isEmpty()) {
      apply();
      // A query in the loop may have indexed the tables as they were.
      edits.record(Edits.NO_ENTITY);
    }
  }

  boolean isHeld() {
    return holds > 0;
  }

  boolean isEmpty() {
    return queue.size == 0 && bulk == null;
  }

  /** Whether rows may be replaced: nothing is queued, and at most a system holds them. */
  boolean isSettled(boolean inSystem) {
    return isEmpty() && holds <= (inSystem ? 1 : 0);
  }

  /** Call this before appending spawned rows to an annex. */
  void spawnInto(Table annex) {
    if (annex != spawning) {
      catchUp();
      queue.add(annex.number << KIND_BITS | SPAWN, 0, annex.size);
      spawning = annex;
    }
  }

  /** Queues the despawn of an entity that has just been killed, or applies it if none is held. */
  void despawn(int index) {
    if (!queue.despawns.extendRun(index)) {
      catchUp();
      queue.add(DESPAWN, 0, queue.despawns.size);
      queue.despawns.openRun(index);
      applyUnlessHeld();
    }
  }

  /** Queues the add of the value that was last written to {@link #values}. */
  void add(int index) {
    addedTypes |= 1 << values.schema.id;
    queue.addChained(values.schema.id << KIND_BITS | ADD, index, values.annex.size++);
  }

  void remove(int index, Schema<?> schema) {
    queue.addChained(schema.id << KIND_BITS | REMOVE, index, 0);
  }

  /** Queues an add for a living entity and returns true, if it is just like the last command. */
  boolean repeatAdd(int index, Component value) {
    Columns<?> columns = values.columns;
    Table annex = values.annex;
    int row = annex.size;
    if (columns != null
        && queue.repeatable == (values.schema.id << KIND_BITS | ADD)
        && row < annex.indexes.length
        && columns.trySet(row, value)
        && queue.repeat(index, row)) {
      annex.size = row + 1;
      return true;
    }
    return false;
  }

  /** The same for a remove. */
  boolean repeatRemove(int index, Schema<?> schema) {
    return queue.repeatable == (schema.id << KIND_BITS | REMOVE) && queue.repeat(index, 0);
  }

  /** Starts a change to whole tables. The queue must be empty. */
  void changeAll(BulkChange change) {
    bulk = change;
    addedTypes = -1;
    change.begin(entities);
    applyUnlessHeld();
  }

  /** Does the bookkeeping that was put off. Call it before reading or changing an entity. */
  void catchUp() {
    if (spawning != null || bulk != null) {
      finishBatch(true);
    }
  }

  /** Like {@link #catchUp}, for a caller that reads no entity spawned in this system. */
  void expandBulk() {
    if (bulk != null) {
      finishBatch(true);
    }
  }

  /** Returns false if surely no add of a component is waiting. */
  boolean mayBeAdding(Schema<?> schema) {
    return (addedTypes >> schema.id & 1) != 0;
  }

  /** Whether an add of a component to any entity is waiting. */
  boolean isAdding(Schema<?> schema) {
    expandBulk();
    for (int position = 0; position < queue.size; position++) {
      if (queue.commands[position] == (schema.id << KIND_BITS | ADD)) {
        return true;
      }
    }
    return false;
  }

  <T> T addedValue(int position, Schema<T> schema) {
    return addedValues(schema).get(queue.starts[position]);
  }

  void replaceAddedValue(int position, Schema<?> schema, Component value) {
    addedValues(schema).setAny(queue.starts[position], value);
  }

  /** Applies the queue, unless a system or a {@code forEach} is running. */
  void applyUnlessHeld() {
    if (holds == 0) {
      apply();
    }
  }

  /** Drops the changes of a system that never finished. */
  void abandon() {
    if (queue.size > 0) {
      tables.vacateAnnexes();
      queue.newestByIndex = new int[0];
    }
    queue.clear();
    spawning = null;
    spawnLimit = 0;
    bulk = null;
    holds = 0;
  }

  private void apply() {
    finishBatch(false);
    queue.closeDespawns();
    for (int position = 0; position < queue.size; ) {
      position = applyRun(position);
    }
    queue.clear();
    addedTypes = 0;
    tables.limitSpareRows();
  }

  private void finishBatch(boolean mayBeRead) {
    Table annex = spawning;
    BulkChange change = bulk;
    spawning = null;
    spawnLimit = 0;
    bulk = null;
    if (annex != null) {
      int firstRow = queue.starts[queue.size - 1];
      queue.indexes[queue.size - 1] = annex.size - firstRow;
      if (mayBeRead) {
        entities.placeAll(annex.indexes, firstRow, annex.size, annex.number);
      }
    } else if (change != null && mayBeRead) {
      change.queueRows(this);
    } else if (change != null) {
      change.apply(tables, entities);
    }
  }

  private <T> Columns<T> addedValues(Schema<T> schema) {
    return values.annexOf(schema).ownColumns(schema);
  }

  /** Applies the like changes that start at a position, and returns the next position. */
  private int applyRun(int from) {
    int kind = queue.commands[from] & KIND_MASK;
    int subject = queue.commands[from] >> KIND_BITS;
    int start = queue.starts[from];
    if (kind == SPAWN) {
      Table annex = tables.numbered(subject);
      annex.home.takeRows(annex, start, queue.indexes[from]);
      annex.vacateIfEndsAt(start + queue.indexes[from]);
      return from + 1;
    } else if (kind == DESPAWN) {
      queue.despawns.apply(start, start + queue.indexes[from], tables, entities);
      return from + 1;
    }
    Table table = tables.numbered(entities.tables[queue.indexes[from]]);
    int to = queue.endOfRun(from, table.number);
    Schema<?> schema = Schema.all().get(subject);
    Table target = tables.toggle(table, schema);
    table.moveAll(queue.indexes, from, to, target);
    if (kind == ADD) {
      Table annex = values.annexOf(schema);
      int count = to - from;
      target.copyRows(annex, start, target.size - count, count);
      annex.vacateIfEndsAt(start + count);
    }
    queue.unchain(from, to);
    return to;
  }
}
