package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Edits;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.List;

/**
 * Lists the entities that have been spawned, despawned or changed between ticks.
 *
 * <p>Inside {@code forEach}, such a change is logged at once, but only reaches the tables when the
 * loop ends. So an entry that has been read is kept until some table's rows have changed, and is
 * then read once more.
 */
public final class EditLog {
  /** Entity indexes, which may repeat. */
  private final IntList entries = new IntList();

  private final IntList unread = new IntList();
  private final ColumnWrites writes;
  private final World world;
  private int readCount;

  /** The last revision that the log accounts for, or -1 once it has missed one. */
  private int revision = -1;

  /** Whether changes from before the log began may still be waiting to reach the tables. */
  private boolean mayMissWaiting;

  /** The types are the components whose columns the reader depends on. */
  public EditLog(World world, List<Class<? extends Component>> types) {
    this.world = world;
    writes = new ColumnWrites(types);
    Edits.of(world).observe(this::add);
  }

  private void add(int index) {
    // A longer log would take more time to apply than reading every entity does.
    boolean full = entries.size > 2 * world.indexLimit() + 64;
    revision = revision < 0 || world.revision() > revision + 1 || full ? -1 : world.revision();
    if (revision >= 0 && index != Edits.NO_ENTITY) {
      entries.add(index);
    }
  }

  /** Whether it lists all that has changed since it was last read. */
  public boolean isComplete(boolean rowsChanged) {
    return revision == world.revision() && !(rowsChanged && mayMissWaiting);
  }

  /** The indexes of the entities to read again, which may repeat. The log must be complete. */
  public IntList unread(boolean rowsChanged, List<Table> tables) {
    unread.size = 0;
    for (int i = rowsChanged ? 0 : readCount; i < entries.size; i++) {
      unread.add(entries.values[i]);
    }
    for (int i = 0; i < tables.size(); i++) {
      writes.find(tables.get(i), unread);
    }
    dropRead(rowsChanged);
    return unread;
  }

  /** Notes that the reader has read every entity, and so is up to date without this log. */
  public void skipAll(boolean rowsChanged) {
    writes.forget();
    dropRead(rowsChanged);
  }

  /** How many rows have been compared to find writes to columns. */
  public int rowsCompared() {
    return writes.rowsCompared;
  }

  private void dropRead(boolean rowsChanged) {
    boolean broken = revision != world.revision();
    int dropped = broken ? entries.size : rowsChanged ? readCount : 0;
    entries.size -= dropped;
    System.arraycopy(entries.values, dropped, entries.values, 0, entries.size);
    readCount = entries.size;
    mayMissWaiting = broken || (mayMissWaiting && !rowsChanged);
    revision = world.revision();
  }

  /** Makes it incomplete, and gives back its memory. */
  public void discard() {
    revision = -1;
    writes.forget();
    if (entries.values.length + unread.values.length > 0) {
      unread.size = 0;
      unread.trim();
      entries.size = 0;
      entries.trim();
    }
  }
}
