package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Edits;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Exposure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spatial index: finds the pairs that may overlap, and the shapes near a place.
 *
 * <p>The grids of dynamic shapes are built anew on each tick. Those of static shapes last from tick
 * to tick, with the pairs in them, and lose each shape that {@link ShapeSync} finds changed. Which
 * grid holds a shape depends on earlier ticks, and a restore does not bring that back, so no result
 * may depend on it.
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

  /** Made for the first query, so that only a game that has queries carries it. */
  private @Nullable IncrementalUpdate incremental;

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
    if (!isBuiltFor(world)) {
      build(world);
    }
  }

  /** Like {@link #refresh}, for a caller that reads only {@link #shapes}. */
  public void refreshShapes(World world) {
    if (incremental == null) {
      refresh(world);
    } else {
      incremental.refresh();
    }
  }

  /** The quicker way for queries to refresh the index, which may leave outdated entries in it. */
  public IncrementalUpdate incremental(World world) {
    if (incremental == null) {
      incremental = new IncrementalUpdate(world, this);
    }
    return incremental;
  }

  boolean isBuiltFor(World world) {
    return builtAt == world.revision();
  }

  public void build(World world) {
    if (incremental != null) {
      incremental.reset();
    }
    buildAll(world);
  }

  void buildAll(World world) {
    builtAt = -1;
    builds++;
    shapes.world = world;
    Exposure exposure = Edits.of(world).exposure;
    exposure.suspended = true;
    try {
      sync.update(world);
    } finally {
      exposure.suspended = false;
    }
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
    if (!shapes.layered || layersAllowDynamicPairs()) {
      grids().findPairs(shapes.areas, staticGridCount, pairs);
    }
  }

  /** Bodies that meet only tiles need no grids, unless a query asks for them. */
  private boolean layersAllowDynamicPairs() {
    int allLayers = 0;
    for (int i = 0; i < staticGridCount; i++) {
      allLayers |= grids.get(i).layers;
    }
    int dynamicMasks = 0;
    int[] dynamic = sync.dynamic.values;
    for (int i = 0; i < sync.dynamic.size && (allLayers & dynamicMasks) == 0; i++) {
      allLayers |= shapes.layers(dynamic[i]);
      dynamicMasks |= shapes.mask(dynamic[i]);
    }
    return (allLayers & dynamicMasks) != 0;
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
    // A grid also returns some shapes that are only nearby, and which ones depends on its cells.
    for (int i = size; i < out.size; i++) {
      if (shapes.touchesBox(out.values[i], left, top, right, bottom)) {
        out.values[size++] = out.values[i];
      }
    }
    out.size = size;
  }
}
