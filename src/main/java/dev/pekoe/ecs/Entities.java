package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.ShrinkPolicy;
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

  /** The most entities that were alive since the last call of {@link #trim}. */
  private int peak;

  private int peakSinceShrink;
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();

  /** Gives a new entity the row after the last of an annex, and returns its index. */
  int allocateInto(Table annex, int row) {
    int index = allocate();
    annex.indexes[row] = index;
    annex.size = row + 1;
    return index;
  }

  /** Returns the index of a new entity. */
  int allocate() {
    if (freeCount == 0) {
      addIndex();
    }
    int[] all = generations;
    int top = freeCount - 1;
    int index = free[top];
    freeCount = top;
    alive++;
    all[index] = 1 - all[index];
    return index;
  }

  private void addIndex() {
    if (used == World.MAX_ENTITIES) {
      throw new IllegalStateException(
          "A world holds at most " + World.MAX_ENTITIES + " entities, and this one is full");
    }
    if (used == generations.length) {
      resize(Math.min(World.MAX_ENTITIES, Math.max(64, used * 2)));
    }
    generations[used] = 0;
    free[freeCount++] = used++;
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

  /** Lets dead entities' indexes be used again, unless their generations have run out. */
  void releaseAll(int[] indexes, int from, int to) {
    int[] all = generations;
    int[] stack = free;
    int top = freeCount;
    peak = Math.max(peak, used - top);
    for (int i = from; i < to; i++) {
      int index = indexes[i];
      if (1 - all[index] < Entity.GENERATIONS) {
        stack[top++] = index;
      }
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

  /** Returns whether the entity was alive. */
  boolean kill(int index, int generation) {
    int[] all = generations;
    if (index < 0 || index >= used || generation <= 0 || all[index] != generation) {
      return false;
    }
    all[index] = -generation;
    alive--;
    return true;
  }

  /** The handle of a living entity. It is allocated only the first time. */
  Entity handle(int index, int generation) {
    @Nullable Entity[] known = handles;
    Entity handle = index < known.length ? known[index] : null;
    return handle != null && handle.generation() == generation
        ? handle
        : newHandle(index, generation);
  }

  private Entity newHandle(int index, int generation) {
    if (index >= handles.length) {
      handles = Arrays.copyOf(handles, generations.length);
    }
    Entity handle = new Entity(index, generation);
    handles[index] = handle;
    return handle;
  }

  /** Makes room for a number of indexes. */
  void reserve(int indexes) {
    if (indexes > generations.length) {
      resize(indexes);
    }
  }

  /**
   * Gives back what it can if most entities have left, and returns whether they had. An index that
   * was once used keeps its place, since its generation and its turn to be reused are state.
   */
  boolean trim(int ticks) {
    int recentPeak = Math.max(peak, alive);
    peak = alive;
    peakSinceShrink = Math.max(peakSinceShrink, recentPeak);
    boolean shrinks = shrinkPolicy.shouldShrink(recentPeak, peakSinceShrink, ticks);
    if (shrinks) {
      peakSinceShrink = recentPeak;
      dropDeadHandles();
      if (used < generations.length) {
        resize(used);
      }
    }
    return shrinks;
  }

  /** Those of the living stay, or the time of a trim would decide a game's {@code ==}. */
  private void dropDeadHandles() {
    int end = 0;
    for (int index = 0; index < handles.length; index++) {
      if (isAlive(handles[index])) {
        end = index + 1;
      } else {
        handles[index] = null;
      }
    }
    handles = Arrays.copyOf(handles, end);
  }

  private void resize(int capacity) {
    generations = ColumnArrays.resized(generations, used, capacity);
    tables = ColumnArrays.resized(tables, used, capacity);
    rows = ColumnArrays.resized(rows, used, capacity);
    free = ColumnArrays.resized(free, freeCount, capacity);
  }
}
