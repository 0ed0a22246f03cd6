package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.state.ColumnArrays;

/**
 * The indexes of the entities whose despawns are pending, in order. A run of despawns with no other
 * change between them takes one command, so each further one only has to be appended here.
 */
final class DespawnQueue {
  private int[] indexes = new int[0];
  int size;

  /** The length of the array while a run is open, and otherwise 0. */
  private int limit;

  /** Adds an entity to the open run. Returns false if there is none, or it is full. */
  boolean extendRun(int index) {
    int place = size;
    if (place >= limit) {
      return false;
    }
    indexes[place] = index;
    size = place + 1;
    return true;
  }

  void openRun(int index) {
    if (size == indexes.length) {
      resize(Math.max(64, 2 * size));
    }
    indexes[size++] = index;
    limit = indexes.length;
  }

  /** Returns whether a run was open. */
  boolean closeRun() {
    boolean open = limit > 0;
    limit = 0;
    return open;
  }

  /** Takes a range of the entities out of their tables, and frees their indexes. */
  void apply(int first, int end, Tables tables, Entities entities) {
    int[] gone = indexes;
    int[] tableNumbers = entities.tables;
    for (int from = first, to; from < end; from = to) {
      int number = tableNumbers[gone[from]];
      to = from + 1;
      while (to < end && tableNumbers[gone[to]] == number) {
        to++;
      }
      tables.numbered(number).removeAll(gone, from, to);
    }
    entities.releaseAll(gone, first, end);
  }

  int capacity() {
    return indexes.length;
  }

  void resize(int capacity) {
    indexes = ColumnArrays.resized(indexes, size, capacity);
  }
}
