package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the broad phase up to date for queries between ticks, as in a set-up that looks for a free
 * place before each spawn. It reads only the entities in the {@link EditLog} and adds them to
 * {@link GridLevels}, where a full build for each query would take quadratic time in all.
 *
 * <p>Writes to columns are not logged, so a table whose columns the game has taken is read whole.
 */
public final class IncrementalUpdate {
  private final World world;
  private final BroadPhase broadPhase;
  private final ShapeStore shapes;
  private final ShapeSync sync;
  private final EditLog log;

  /** Null while the grids are those of a full build. */
  private @Nullable GridLevels levels;

  private int tablesVersion;
  private int refreshedAt = -1;

  IncrementalUpdate(World world, BroadPhase broadPhase) {
    this.world = world;
    this.broadPhase = broadPhase;
    shapes = broadPhase.shapes;
    sync = broadPhase.sync;
    log = new EditLog(world);
  }

  /** Whether a grid's entry for a shape is still the one to use. */
  public boolean isCurrent(int grid, int index) {
    return levels == null || levels.isCurrent(grid, index);
  }

  /** Brings the shapes and the grids up to the world's present revision. */
  public void refresh() {
    if (refreshedAt == world.revision() || broadPhase.isBuiltFor(world)) {
      return;
    }
    sync.tables.refresh(world, sync.turned);
    boolean rowsChanged = tablesVersion != sync.tables.version;
    tablesVersion = sync.tables.version;
    boolean finished = false;
    try {
      if (log.isComplete(rowsChanged) && canUpdate()) {
        update(log.firstToRead(rowsChanged));
      } else {
        levels = null;
        broadPhase.buildAll(world);
      }
      finished = true;
    } finally {
      if (!finished) {
        // A value was refused. The next query must read everything, and refuse it again.
        reset();
      }
    }
    log.markRead(rowsChanged);
    refreshedAt = world.revision();
  }

  /** Forgets all edits, for a full build that something else has started. */
  void reset() {
    levels = null;
    refreshedAt = -1;
    log.discard();
  }

  private boolean canUpdate() {
    return world.indexLimit() <= shapes.generations.length
        && (shapes.swept || !sync.tables.anyFast)
        && (shapes.layered || !sync.tables.anyLayers)
        // Outdated entries must not come to outnumber the others.
        && (levels == null || levels.addedCount < world.entityCount() + 64);
  }

  private void update(int firstEntry) {
    // First, since the grids of the last build are made from a list that reading a row overwrites.
    HierarchicalGrid grids = broadPhase.grids();
    GridLevels added = levels == null ? new GridLevels() : levels;
    levels = added;
    sync.staticTables.clear();
    List<Table> tables = sync.tables.all;
    for (int i = 0; i < tables.size(); i++) {
      if (tables.get(i).isExposed()) {
        sync.reread(tables.get(i), 0, tables.get(i).size(), world.dt(), added);
      }
    }
    for (int entry = firstEntry; entry < log.entries.size; entry++) {
      reread(log.entries.values[entry], tables, added);
    }
    sync.tables.finishReading();
    added.commit(grids, shapes);
  }

  private void reread(int index, List<Table> tables, GridLevels added) {
    for (int i = 0; i < tables.size(); i++) {
      int row = tables.get(i).rowOf(index);
      if (row >= 0) {
        sync.reread(tables.get(i), row, row + 1, world.dt(), added);
        return;
      }
    }
    shapes.generations[index] = 0;
  }
}
