package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ColumnArrays;
import org.jspecify.annotations.Nullable;

/**
 * The command buffer: spawns, despawns, adds and removes that wait for the running system or {@code
 * forEach} to end, because it may hold a table's arrays. They are then applied in order, a run of
 * like changes at a time.
 *
 * <p>The queue holds only numbers. Spawned rows and added values wait in annexes, which are tables
 * that no query finds. Each entity's adds and removes are chained newest first, so that a read can
 * see them without searching the queue.
 */
@SuppressWarnings("ReferenceEquality") // Tables have no other equality.
final class PendingChanges {
  static final int NONE = -1;

  /** A command is one of these kinds in its low bits, and a schema's id or an annex's number. */
  private static final int SPAWN = 0;

  private static final int ADD = 1;
  private static final int REMOVE = 2;
  private static final int DESPAWN = 3;
  private static final int KIND_BITS = 2;
  private static final int KIND_MASK = 3;

  final AddedValues values;

  private final Entities entities;
  private final Tables tables;
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();

  /** This and the next three arrays are indexed by position in the queue. */
  private int[] commands = new int[0];

  /** The entity's index. For a spawn, the number of rows. */
  private int[] indexes = new int[0];

  /** Where an added value or the first spawned entity is in its annex. */
  private int[] annexRows = new int[0];

  /** The entity's previous add or remove, as a position plus one, so that 0 ends the chain. */
  private int[] earlier = new int[0];

  private int[] newestByIndex = new int[0];
  private int size;
  private int peak;
  private int holds;

  /** A change to whole tables. It is set only while the queue is empty. */
  private @Nullable BulkChange bulk;

  /** The annex of the last command, if that is a spawn whose rows are yet to be counted. */
  private @Nullable Table spawning;

  PendingChanges(Entities entities, Tables tables, ComponentOrder componentOrder) {
    values = new AddedValues(tables, componentOrder);
    this.entities = entities;
    this.tables = tables;
  }

  /** Defers changes until the matching {@link #release}. Holds nest. */
  void hold() {
    holds++;
  }

  void release() {
    if (--holds == 0 && !isEmpty()) {
      apply();
    }
  }

  boolean isHeld() {
    return holds > 0;
  }

  boolean isEmpty() {
    return size == 0 && bulk == null;
  }

  /** Whether rows may be replaced: nothing is queued, and at most a system holds them. */
  boolean isSettled(boolean inSystem) {
    return isEmpty() && holds <= (inSystem ? 1 : 0);
  }

  /** Call this before appending spawned rows to an annex. */
  void spawnInto(Table annex) {
    if (annex != spawning) {
      catchUp();
      int position = enqueue(annex.number << KIND_BITS | SPAWN, 0);
      annexRows[position] = annex.size;
      spawning = annex;
    }
  }

  void despawn(int index) {
    enqueue(DESPAWN, index);
  }

  /** Queues the add of the value that was last written to {@link #values}. */
  void add(int index) {
    Table annex = values.annex;
    int position = enqueueChained(values.schema.id << KIND_BITS | ADD, index);
    annexRows[position] = annex.size++;
  }

  void remove(int index, Schema<?> schema) {
    enqueueChained(schema.id << KIND_BITS | REMOVE, index);
  }

  /** Starts a change to whole tables. The queue must be empty. */
  void changeAll(BulkChange change) {
    bulk = change;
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

  /** The position of an entity's newest add or remove of a component, or {@link #NONE}. */
  int newest(int index, Schema<?> schema) {
    int position = index < newestByIndex.length ? newestByIndex[index] - 1 : NONE;
    while (position != NONE && commands[position] >> KIND_BITS != schema.id) {
      position = earlier[position] - 1;
    }
    return position;
  }

  boolean isAdd(int position) {
    return position != NONE && (commands[position] & KIND_MASK) == ADD;
  }

  /** Whether an add of a component to any entity is waiting. */
  boolean isAdding(Schema<?> schema) {
    expandBulk();
    for (int position = 0; position < size; position++) {
      if (commands[position] == (schema.id << KIND_BITS | ADD)) {
        return true;
      }
    }
    return false;
  }

  <T> T addedValue(int position, Schema<T> schema) {
    return addedValues(schema).get(annexRows[position]);
  }

  void replaceAddedValue(int position, Schema<?> schema, Component value) {
    addedValues(schema).setAny(annexRows[position], value);
  }

  /** Applies the queue, unless a system or a {@code forEach} is running. */
  void applyUnlessHeld() {
    if (holds == 0) {
      apply();
    }
  }

  /** Drops the changes of a system that never finished. */
  void abandon() {
    if (size > 0) {
      tables.vacateAnnexes();
      newestByIndex = new int[0];
    }
    clear();
    spawning = null;
    bulk = null;
    holds = 0;
  }

  /** Gives memory back if the queue has long been mostly empty. It must be empty now. */
  void trim(int ticks) {
    if (shrinkPolicy.shouldShrink(peak, commands.length, ticks)) {
      resize(2 * peak);
      newestByIndex = new int[0];
    }
    peak = 0;
  }

  private void apply() {
    finishBatch(false);
    for (int position = 0; position < size; ) {
      position = applyRun(position);
    }
    clear();
    tables.limitSpareRows();
  }

  private void finishBatch(boolean mayBeRead) {
    Table annex = spawning;
    BulkChange change = bulk;
    spawning = null;
    bulk = null;
    if (annex != null) {
      int firstRow = annexRows[size - 1];
      indexes[size - 1] = annex.size - firstRow;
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

  private int enqueue(int command, int index) {
    int position = size;
    if (position == commands.length) {
      resize(Math.max(64, 2 * position));
    }
    int[] queuedIndexes = indexes;
    size = position + 1;
    commands[position] = command;
    queuedIndexes[position] = index;
    return position;
  }

  private int enqueueChained(int command, int index) {
    if (index >= newestByIndex.length) {
      newestByIndex =
          ColumnArrays.resized(newestByIndex, newestByIndex.length, entities.generations.length);
    }
    int[] newest = newestByIndex;
    int previous = newest[index];
    int position = enqueue(command, index);
    earlier[position] = previous;
    newest[index] = position + 1;
    return position;
  }

  /** Applies the like changes to one table that start at a position, and returns the next one. */
  private int applyRun(int from) {
    int kind = commands[from] & KIND_MASK;
    int subject = commands[from] >> KIND_BITS;
    if (kind == SPAWN) {
      Table annex = tables.numbered(subject);
      annex.home.takeRows(annex, annexRows[from], indexes[from]);
      annex.vacateIfEndsAt(annexRows[from] + indexes[from]);
      return from + 1;
    }
    Table table = tables.numbered(entities.tables[indexes[from]]);
    int to = endOfRun(from, table.number);
    if (kind == DESPAWN) {
      table.removeAll(indexes, from, to);
      entities.releaseAll(indexes, from, to);
      return to;
    }
    Schema<?> schema = Schema.all().get(subject);
    Table target = tables.toggle(table, schema);
    table.moveAll(indexes, from, to, target);
    if (kind == ADD) {
      Table annex = values.annexOf(schema);
      int count = to - from;
      target.copyRows(annex, annexRows[from], target.size - count, count);
      annex.vacateIfEndsAt(annexRows[from] + count);
    }
    int[] newest = newestByIndex;
    int[] changed = indexes;
    for (int i = from; i < to; i++) {
      newest[changed[i]] = 0;
    }
    return to;
  }

  private int endOfRun(int from, int tableNumber) {
    int[] queued = commands;
    int[] changed = indexes;
    int[] tableNumbers = entities.tables;
    int command = queued[from];
    int to = from + 1;
    while (to < size && queued[to] == command && tableNumbers[changed[to]] == tableNumber) {
      to++;
    }
    return to;
  }

  private void clear() {
    peak = Math.max(peak, size);
    size = 0;
  }

  private void resize(int capacity) {
    commands = ColumnArrays.resized(commands, size, capacity);
    indexes = ColumnArrays.resized(indexes, size, capacity);
    annexRows = ColumnArrays.resized(annexRows, size, capacity);
    earlier = ColumnArrays.resized(earlier, size, capacity);
  }
}
