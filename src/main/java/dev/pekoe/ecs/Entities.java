package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.state.ColumnArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hands out entity indexes, and knows where each entity's row is. */
final class Entities {
  /** By index: the generation of the living entity, or minus that of the last one. */
  int[] generations = new int[0];

  int[] tables = new int[0];
  int[] rows = new int[0];
  int[] free = new int[0];
  int freeCount;

  /** How many indexes have ever been used. */
  int used;

  int alive;

  /** Rises whenever any table gains or loses a row. It is no part of the state. */
  int changes;

  /** A cache, so that visiting an entity allocates nothing. It is no part of the state. */
  private @Nullable Entity[] handles = new Entity[0];

  int allocate() {
    int index;
    if (freeCount > 0) {
      index = free[--freeCount];
    } else {
      if (used == World.MAX_ENTITIES) {
        throw new IllegalStateException(
            "A world holds at most " + World.MAX_ENTITIES + " entities, and this one is full");
      }
      if (used == generations.length) {
        grow(Math.min(World.MAX_ENTITIES, Math.max(64, used * 2)));
      }
      index = used++;
      generations[index] = 0;
    }
    generations[index] = 1 - generations[index];
    alive++;
    return index;
  }

  /** Like as many calls of {@link #allocate}. */
  void allocateAll(int[] out, int count) {
    int reused = Math.min(count, freeCount);
    int[] all = generations;
    int[] stack = free;
    for (int i = 0, top = freeCount - 1; i < reused; i++) {
      int index = stack[top - i];
      all[index] = 1 - all[index];
      out[i] = index;
    }
    freeCount -= reused;
    alive += reused;
    for (int i = reused; i < count; i++) {
      out[i] = allocate();
    }
  }

  void requireRoom(int count) {
    if (count > freeCount + World.MAX_ENTITIES - used) {
      throw new IllegalStateException(
          "A world holds at most "
              + World.MAX_ENTITIES
              + " entities, and "
              + count
              + " more do not fit");
    }
  }

  /** Notes where a range of a table's rows is. */
  void placeAll(int[] indexes, int from, int to, int table) {
    int[] allTables = tables;
    int[] allRows = rows;
    for (int row = from; row < to; row++) {
      allTables[indexes[row]] = table;
      allRows[indexes[row]] = row;
    }
  }

  void killAll(int[] indexes, int count) {
    int[] all = generations;
    for (int i = 0; i < count; i++) {
      all[indexes[i]] = -all[indexes[i]];
    }
    alive -= count;
  }

  /** Like {@link #release} for each. */
  void releaseAll(int[] indexes, int count) {
    int[] all = generations;
    int[] stack = free;
    int top = freeCount;
    for (int i = 0; i < count; i++) {
      stack[top] = indexes[i];
      top += 1 - all[indexes[i]] < Entity.GENERATIONS ? 1 : 0;
    }
    freeCount = top;
  }

  boolean isAlive(@Nullable Entity entity) {
    if (entity == null) {
      return false;
    }
    int index = entity.index();
    return index >= 0
        && index < used
        && entity.generation() > 0
        && generations[index] == entity.generation();
  }

  void kill(int index) {
    generations[index] = -generations[index];
    alive--;
  }

  /** Lets a dead entity's index be used again, unless its generations have run out. */
  void release(int index) {
    if (1 - generations[index] < Entity.GENERATIONS) {
      free[freeCount++] = index;
    }
  }

  Entity handle(int index, int generation) {
    Entity handle = handles[index];
    if (handle == null || handle.generation() != generation) {
      handle = new Entity(index, generation);
      handles[index] = handle;
    }
    return handle;
  }

  /** Makes room for a number of indexes. */
  void reserve(int indexes) {
    if (indexes > generations.length) {
      grow(indexes);
    }
  }

  private void grow(int capacity) {
    generations = ColumnArrays.resized(generations, used, capacity);
    tables = ColumnArrays.resized(tables, used, capacity);
    rows = ColumnArrays.resized(rows, used, capacity);
    free = ColumnArrays.resized(free, freeCount, capacity);
    handles = Arrays.copyOf(handles, capacity);
  }
}
