package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.state.ColumnArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes that wait for the running system to end. Each entity's adds and removes are
 * chained newest first, so that reads can see them without searching the whole queue.
 */
final class PendingChanges {
  /** Makes a row that {@link Table#stage} has filled part of its table. */
  static final int COMMIT = 0;

  /** Appends an empty row, which the adds that follow it fill. */
  static final int SPAWN = 1;

  static final int ADD = 2;
  static final int REMOVE = 3;
  static final int DESPAWN = 4;

  /** Stands for a table's {@link Table#leading} rows. Its index is that of any one of them. */
  static final int COMMIT_LEADING = 5;

  /** Moves the rows of an annex to the table whose number is in place of the schema's id. */
  static final int ARRIVE = 6;

  static final int NONE = -1;

  /** A longer queue is a one-off, such as a new level, and is not worth its memory afterwards. */
  static final int MOST_KEPT = 200_000;

  /** These four are by position in the queue. */
  int[] kinds = new int[0];

  int[] indexes = new int[0];
  int[] schemaIds = new int[0];
  @Nullable Object[] values = new Object[0];
  int size;

  /** Positions plus one, so that 0 ends a chain. */
  private int[] earlier = new int[0];

  private int[] newestByIndex = new int[0];
  private boolean anyChained;

  /** Whether nothing is queued that could move a row. */
  boolean onlyLeading() {
    return size == 0 || kinds[size - 1] == COMMIT_LEADING;
  }

  /** Queues a change that says nothing about any one component. */
  void add(int kind, int index) {
    if (size == kinds.length) {
      resize(Math.max(64, 2 * size));
    }
    kinds[size] = kind;
    indexes[size++] = index;
  }

  /** Queues an add, with its value, or a remove. */
  void add(int kind, int index, int schemaId, @Nullable Object value) {
    add(kind, index);
    if (index >= newestByIndex.length) {
      newestByIndex = Arrays.copyOf(newestByIndex, Math.max(64, 2 * index));
    }
    schemaIds[size - 1] = schemaId;
    values[size - 1] = value;
    earlier[size - 1] = newestByIndex[index];
    newestByIndex[index] = size;
    anyChained = true;
  }

  /**
   * The position of the newest change that decides whether an entity has a component: its value is
   * the component, or null if there is none. {@link #NONE} if the entity's table has the answer.
   */
  int deciding(int index, int schemaId) {
    int position = anyChained && index < newestByIndex.length ? newestByIndex[index] - 1 : NONE;
    while (position != NONE && schemaIds[position] != schemaId) {
      position = earlier[position] - 1;
    }
    return position;
  }

  void clear() {
    for (int i = 0; anyChained && i < size; i++) {
      if (kinds[i] == ADD || kinds[i] == REMOVE) {
        newestByIndex[indexes[i]] = 0;
        values[i] = null;
      }
    }
    if (size > MOST_KEPT) {
      resize(0);
    }
    size = 0;
    anyChained = false;
  }

  private void resize(int capacity) {
    int kept = Math.min(size, capacity);
    kinds = ColumnArrays.resized(kinds, kept, capacity);
    indexes = ColumnArrays.resized(indexes, kept, capacity);
    schemaIds = ColumnArrays.resized(schemaIds, kept, capacity);
    earlier = ColumnArrays.resized(earlier, kept, capacity);
    values = Arrays.copyOf(values, capacity);
  }
}
