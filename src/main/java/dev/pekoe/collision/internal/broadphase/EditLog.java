package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.World;

/**
 * Lists the entities that have been spawned, despawned or changed between ticks.
 *
 * <p>Inside {@code forEach}, such a change is logged at once, but only reaches the tables when the
 * loop ends. So an entry that has been read is kept until some table's rows have changed, and is
 * then read once more.
 */
final class EditLog {
  /** Entity indexes, which may repeat. */
  final IntList entries = new IntList();

  private final World world;
  private int readCount;

  /** The last revision that the log accounts for, or -1 once it has missed one. */
  private int revision = -1;

  /** Whether changes from before the log began may still be waiting to reach the tables. */
  private boolean mayMissWaiting;

  EditLog(World world) {
    this.world = world;
    world.observeEdits(this::add);
  }

  private void add(int index) {
    // A longer log would take more time to apply than reading every entity does.
    boolean full = entries.size > 2 * world.indexLimit() + 64;
    revision = revision < 0 || world.revision() > revision + 1 || full ? -1 : world.revision();
    if (revision >= 0 && index >= 0) {
      entries.add(index);
    }
  }

  /** Whether it lists all that has changed since it was last read. */
  boolean isComplete(boolean rowsChanged) {
    return revision == world.revision() && !(rowsChanged && mayMissWaiting);
  }

  int firstToRead(boolean rowsChanged) {
    return rowsChanged ? 0 : readCount;
  }

  /** Notes that the index is up to date, through this log or through a full build. */
  void markRead(boolean rowsChanged) {
    boolean broken = revision != world.revision();
    int dropped = broken ? entries.size : rowsChanged ? readCount : 0;
    entries.size -= dropped;
    System.arraycopy(entries.values, dropped, entries.values, 0, entries.size);
    readCount = entries.size;
    mayMissWaiting = broken || (mayMissWaiting && !rowsChanged);
    revision = world.revision();
  }

  /** Makes it incomplete, and gives back its memory. */
  void discard() {
    revision = -1;
    if (entries.size > 0) {
      entries.size = 0;
      entries.trim();
    }
  }
}
