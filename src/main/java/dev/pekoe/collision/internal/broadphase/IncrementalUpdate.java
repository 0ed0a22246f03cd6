package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Edits;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Exposure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the broad phase up to date for queries between ticks, as in a set-up that looks for a free
 * place before each spawn. It reads only the entities in the {@link EditLog} and adds them to
 * {@link GridLevels}, where a full build for each query would take quadratic time in all.
 */
public final class IncrementalUpdate {
  public final EditLog log;
  private final World world;
  private final BroadPhase broadPhase;
  private final ShapeStore shapes;
  private final ShapeSync sync;

  /** Null while the grids are those of a full build. */
  private @Nullable GridLevels levels;

  private int tablesVersion;
  private int refreshedAt = -1;

  IncrementalUpdate(World world, BroadPhase broadPhase) {
    this.world = world;
    this.broadPhase = broadPhase;
    shapes = broadPhase.shapes;
    sync = broadPhase.sync;
    log = new EditLog(world, ColliderKind.sources());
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
    Exposure exposure = Edits.of(world).exposure;
    exposure.suspended = true;
    try {
      if (log.isComplete(rowsChanged) && canUpdate()) {
        update(log.unread(rowsChanged, sync.tables.all));
      } else {
        levels = null;
        broadPhase.buildAll(world);
        log.skipAll(rowsChanged);
      }
      finished = true;
    } finally {
      exposure.suspended = false;
      if (!finished) {
        // A value was refused. The next query must read everything, and refuse it again.
        reset();
      }
    }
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

  private void update(IntList edited) {
    // First, since the grids of the last build are made from a list that reading a row overwrites.
    HierarchicalGrid grids = broadPhase.grids();
    GridLevels added = levels == null ? new GridLevels() : levels;
    levels = added;
    sync.staticTables.clear();
    for (int i = 0; i < edited.size; i++) {
      reread(edited.values[i], sync.tables.all, added);
    }
    added.commit(grids, shapes.areas, index -> shapes.generations[index] != 0);
  }

  private void reread(int index, List<Table> tables, GridLevels added) {
    for (int i = 0; i < tables.size(); i++) {
      int row = tables.get(i).rowOf(index);
      if (row >= 0) {
        sync.reread(tables.get(i), row, world.dt(), added);
        return;
      }
    }
    shapes.generations[index] = 0;
  }
}
