package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The spatial index: finds the pairs that may overlap, and the shapes near a place.
 *
 * <p>The grids of dynamic shapes are built anew on each tick. Those of static shapes last from tick
 * to tick, with the pairs in them, and lose each shape that {@link ShapeSync} finds changed. Which
 * grid holds a shape depends on the past, which a restore does not bring back, so it must never
 * show in a result.
 */
public final class BroadPhase {
  public final ShapeStore shapes = new ShapeStore();
  public final StaticGridPolicy staticPolicy = new StaticGridPolicy();
  public final ShapeSync sync = new ShapeSync(shapes);
  private final List<IntList> queryLists = new ArrayList<>();
  private final HighWaterMark shapeCount = new HighWaterMark();
  private HierarchicalGrid grids = new HierarchicalGrid(shapes);

  /** Whether the grids hold the dynamic shapes too. They are added when first needed. */
  private boolean indexed;

  /** Whether the ranges that the sync found are those of all the dynamic areas. */
  private boolean measured;

  private int builtAt = -1;

  /** How many of the grids are static. They come first. */
  private int staticGridCount;

  /** Counts the builds, so that what was worked out from one can tell when it is out of date. */
  public int builds;

  /** Returns a list for a query's working memory, which is trimmed when a crowd has left. */
  public IntList newQueryList() {
    IntList list = new IntList();
    queryLists.add(list);
    return list;
  }

  /** Indexes the world, unless that has been done in its present revision. */
  public void refresh(World world) {
    if (builtAt != world.revision()) {
      build(world);
    }
  }

  public void build(World world) {
    builtAt = -1;
    builds++;
    shapes.world = world;
    sync.update(world);
    measured = sync.staticCount == 0 && !shapes.swept;
    if (sync.staticCount < staticPolicy.staticCount) {
      for (int i = 0; i < staticGridCount; i++) {
        grids.get(i).retain(shapes);
      }
      staticPolicy.retain(shapes, sync.staticCount);
      staticGridCount = sync.staticCount == 0 ? 0 : staticGridCount;
    }
    if (shapeCount.hasFallenTo(sync.dynamic.size + sync.staticCount)) {
      releaseMemory();
    } else if (staticPolicy.shouldDrop(sync)) {
      dropStaticGrids();
    } else if (staticPolicy.shouldRebuild(sync)) {
      buildStaticGrids();
    }
    grids.count = staticGridCount;
    indexed = false;
    builtAt = world.revision();
  }

  private void releaseMemory() {
    dropStaticGrids();
    grids = new HierarchicalGrid(shapes);
    sync.dynamic.trim();
    staticPolicy.pairs.trim();
    for (int i = 0; i < queryLists.size(); i++) {
      queryLists.get(i).trim();
    }
  }

  private void dropStaticGrids() {
    for (int i = 0; i < staticGridCount; i++) {
      for (int item = 0; item < grids.get(i).count; item++) {
        sync.wake(grids.get(i).index(item));
      }
    }
    sync.staticTables.clear();
    staticGridCount = 0;
    staticPolicy.reset(0);
  }

  private void buildStaticGrids() {
    IntList still = new IntList();
    sync.markStatic(still);
    measured = false;
    grids.count = 0;
    grids.add(shapes.areas, still);
    staticGridCount = grids.count;
    staticPolicy.reset(still.size);
  }

  /** Fills an empty list of pairs. */
  public void findPairs(PairBuffer pairs) {
    if (staticPolicy.pairsKnown) {
      pairs.acceptAll(staticPolicy.pairs);
    } else {
      grids.findPairs(shapes.areas, 0, pairs);
      pairs.copyTo(staticPolicy.pairs);
      staticPolicy.pairsKnown = true;
    }
    grids().findPairs(shapes.areas, staticGridCount, pairs);
  }

  /** The grids of all shapes. The dynamic ones are built when first needed. */
  public HierarchicalGrid grids() {
    if (!indexed) {
      indexed = true;
      grids.add(shapes.areas, sync.dynamic, measured ? sync.ranges : null);
    }
    return grids;
  }

  /**
   * Adds the indexes of the shapes that overlap or touch a box, and may be on a layer in the mask.
   * They come in no fixed order.
   */
  public void query(double left, double top, double right, double bottom, int mask, IntList out) {
    int size = out.size;
    for (int i = 0, count = grids().count; i < count; i++) {
      if ((grids.get(i).layers & mask) != 0) {
        grids.get(i).query(left, top, right, bottom, out);
      }
    }
    // How much more a grid gives depends on its cells.
    for (int i = size; i < out.size; i++) {
      if (shapes.touchesBox(out.values[i], left, top, right, bottom)) {
        out.values[size++] = out.values[i];
      }
    }
    out.size = size;
  }
}
