package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ColumnArrays;

/**
 * The commands of {@link PendingChanges}, in order and as numbers only. Each entity's adds and
 * removes are chained newest first, so that a read can see them without searching the queue.
 */
final class CommandQueue {
  static final int NONE = -1;

  /** A command is one of these kinds in its low bits, and a schema's id or an annex's number. */
  static final int SPAWN = 0;

  static final int ADD = 1;
  static final int REMOVE = 2;
  static final int DESPAWN = 3;
  static final int KIND_BITS = 2;
  static final int KIND_MASK = 3;

  final DespawnQueue despawns = new DespawnQueue();

  /** This and the next three arrays are indexed by position in the queue. */
  int[] commands = new int[0];

  /** The entity's index. For a run of spawns or despawns, their number. */
  int[] indexes = new int[0];

  /** Where an added value or the first spawn is in its annex, or the first despawn in its queue. */
  int[] starts = new int[0];

  /** The entity's previous add or remove, as a position plus one, so that 0 ends the chain. */
  private int[] earlier = new int[0];

  int size;

  /** By entity index, the start of its chain. */
  int[] newestByIndex = new int[0];

  /**
   * The last command if it may be repeated, or else {@link #NONE}, and the table that it is for.
   */
  int repeatable = NONE;

  private int repeatTable;
  private final Entities entities;
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();
  private int peak;

  CommandQueue(Entities entities) {
    this.entities = entities;
  }

  /** Appends a command, and returns its position. */
  int add(int command, int index, int start) {
    closeDespawns();
    repeatable = NONE;
    int position = size;
    if (position == commands.length) {
      resize(Math.max(64, 2 * position));
    }
    commands[position] = command;
    indexes[position] = index;
    starts[position] = start;
    size = position + 1;
    return position;
  }

  /** Appends an add or a remove. */
  void addChained(int command, int index, int start) {
    if (index >= newestByIndex.length) {
      newestByIndex =
          ColumnArrays.resized(newestByIndex, newestByIndex.length, entities.generations.length);
    }
    int position = add(command, index, start);
    earlier[position] = newestByIndex[index];
    newestByIndex[index] = position + 1;
  }

  /** Lets the add or remove that has just been queued be repeated, if it is its entity's first. */
  void allowRepeats() {
    if (size > 0 && earlier[size - 1] == 0) {
      repeatable = commands[size - 1];
      repeatTable = entities.tables[indexes[size - 1]];
    }
  }

  /**
   * Appends the {@link #repeatable} command for another entity and returns true, if that entity is
   * in the same table and has no chain either. It then surely lacks or has the component too.
   */
  boolean repeat(int index, int start) {
    int position = size;
    int[] queued = commands;
    int[] newest = newestByIndex;
    if (position == queued.length
        || index >= newest.length
        || newest[index] != 0
        || entities.tables[index] != repeatTable) {
      return false;
    }
    newest[index] = position + 1;
    queued[position] = repeatable;
    indexes[position] = index;
    starts[position] = start;
    earlier[position] = 0;
    size = position + 1;
    return true;
  }

  /** If the last command is an open run of despawns, ends and counts it. */
  void closeDespawns() {
    if (despawns.closeRun()) {
      indexes[size - 1] = despawns.size - starts[size - 1];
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

  /** The end of the equal commands from a position, for entities that are now in one table. */
  int endOfRun(int from, int tableNumber) {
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

  /** Drops the chains of the entities in a range of positions. */
  void unchain(int from, int to) {
    int[] newest = newestByIndex;
    int[] changed = indexes;
    for (int i = from; i < to; i++) {
      newest[changed[i]] = 0;
    }
  }

  void clear() {
    closeDespawns();
    peak = Math.max(peak, Math.max(size, despawns.size));
    size = 0;
    despawns.size = 0;
    repeatable = NONE;
  }

  /** Gives memory back if the queue has long been mostly empty. It must be empty now. */
  void trim(int ticks) {
    if (shrinkPolicy.shouldShrink(peak, Math.max(commands.length, despawns.capacity()), ticks)) {
      resize(Math.min(commands.length, 2 * peak));
      despawns.resize(Math.min(despawns.capacity(), 2 * peak));
      newestByIndex = new int[0];
    }
    peak = 0;
  }

  private void resize(int capacity) {
    commands = ColumnArrays.resized(commands, size, capacity);
    indexes = ColumnArrays.resized(indexes, size, capacity);
    starts = ColumnArrays.resized(starts, size, capacity);
    earlier = ColumnArrays.resized(earlier, size, capacity);
  }
}
