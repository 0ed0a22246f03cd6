package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes that wait for the running system to end. Each entity's changes are chained
 * newest first, so that reads can see them without searching the whole queue.
 */
final class PendingChanges {
  enum Kind {
    SPAWN,
    ADD,
    REMOVE,
    DESPAWN
  }

  /** One queued change. These are reused from system to system. */
  static final class Change {
    Kind kind = Kind.SPAWN;
    int index;
    int schemaId;
    @Nullable Object value;
    @Nullable Change earlier;
  }

  private static final int NO_SCHEMA = -1;

  /** A longer queue is a one-off, such as a new level, and is not worth its memory afterwards. */
  private static final int MOST_KEPT = 100_000;

  private List<Change> queue = new ArrayList<>();
  private @Nullable Change[] newestByIndex = new Change[0];
  private int size;

  int size() {
    return size;
  }

  Change get(int position) {
    return queue.get(position);
  }

  void add(Kind kind, int index, @Nullable Schema<?> schema, @Nullable Object value) {
    if (size == queue.size()) {
      queue.add(new Change());
    }
    if (index >= newestByIndex.length) {
      newestByIndex = Arrays.copyOf(newestByIndex, Math.max(64, 2 * index));
    }
    Change change = queue.get(size++);
    change.kind = kind;
    change.index = index;
    change.schemaId = schema == null ? NO_SCHEMA : schema.id;
    change.value = value;
    change.earlier = newestByIndex[index];
    newestByIndex[index] = change;
  }

  /**
   * The newest change that decides whether an entity has a component: its value is the component,
   * or null if there is none. Null if the entity's table has the answer.
   */
  @Nullable Change deciding(int index, Schema<?> schema) {
    if (size == 0 || index >= newestByIndex.length) {
      return null;
    }
    Change change = newestByIndex[index];
    while (change != null && change.schemaId != schema.id && change.kind != Kind.SPAWN) {
      change = change.earlier;
    }
    return change;
  }

  void clear() {
    for (int i = 0; i < size; i++) {
      Change change = queue.get(i);
      newestByIndex[change.index] = null;
      change.value = null;
    }
    if (size > MOST_KEPT) {
      queue = new ArrayList<>();
    }
    size = 0;
  }
}
