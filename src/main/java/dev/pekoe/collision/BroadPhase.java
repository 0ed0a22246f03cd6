package dev.pekoe.collision;

import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The spatial index: finds the pairs that may overlap, at a cost that follows entities plus
 * contacts whatever the layout.
 *
 * <p>One {@link Grid} is fastest, but its cells fit its largest shape, so small shapes among large
 * ones crowd a cell without touching. Each layer group therefore starts as one grid, and a grid
 * that is both crowded and mixed splits by size until it is one or the other no more. Pairs come
 * from within each grid, and from probing one grid with the shapes of another, in the cheaper
 * direction.
 *
 * <p>The grids of what moves are built anew each tick. Those of what stands still are kept, with
 * the pairs in them, and lose each shape that {@link Gathering} finds changed. Which grid holds a
 * shape depends on the past, which a restore does not bring back, so it must never show in a
 * result.
 */
final class BroadPhase {
  /** Shapes within this ratio of size mostly do overlap when they share a cell. */
  private static final double LIKE_SIZE = 4;

  /** Up to this crowding, scanning a cell is cheaper than probing one more grid. */
  private static final double CROWDED = 8;

  final Shapes shapes = new Shapes();
  final Stillness stillness = new Stillness();
  final Gathering gathered = new Gathering(shapes);
  private final LayerGroups groups = new LayerGroups();
  private final List<Grid> grids = new ArrayList<>();
  private final IntList scratch = new IntList();
  private int gridCount;
  private int builtAt = -1;

  /** How many of the grids are kept. They come first. */
  private int keptGrids;

  /** Counts the builds, so that what was worked out from one can tell when it is out of date. */
  int builds;

  /** Indexes the world, unless that has been done in its present revision. */
  void refresh(World world) {
    if (builtAt != world.revision()) {
      build(world);
    }
  }

  void build(World world) {
    builtAt = -1;
    builds++;
    gathered.gather(world);
    if (gathered.kept < stillness.held) {
      for (int i = 0; i < keptGrids; i++) {
        grids.get(i).retain(shapes);
      }
      stillness.retain(shapes, gathered.kept);
      keptGrids = gathered.kept == 0 ? 0 : keptGrids;
    }
    if (stillness.callsForRelease(gathered)) {
      releaseKept();
    } else if (stillness.callsForRebuild(gathered)) {
      keepRested();
    }
    gridCount = keptGrids;
    index(gathered.loose);
    builtAt = world.revision();
  }

  private void releaseKept() {
    for (int i = 0; i < keptGrids; i++) {
      for (int item = 0; item < grids.get(i).count; item++) {
        gathered.wake(grids.get(i).index(item));
      }
    }
    gathered.stillTables.all.clear();
    keptGrids = 0;
    stillness.startOver(0);
  }

  private void keepRested() {
    IntList still = new IntList();
    gathered.keepRested(still);
    gridCount = 0;
    index(still);
    keptGrids = gridCount;
    stillness.startOver(still.size);
  }

  private void index(IntList indexes) {
    int groupCount = groups.sort(shapes, indexes);
    for (int group = 0; group < groupCount; group++) {
      if (groups.starts[group] < groups.starts[group + 1]) {
        place(group, groups.starts[group], groups.starts[group + 1]);
      }
    }
  }

  int gridCount() {
    return gridCount;
  }

  Grid grid(int number) {
    return grids.get(number);
  }

  private void place(int group, int from, int to) {
    if (gridCount == grids.size()) {
      grids.add(new Grid());
    }
    Grid grid = grids.get(gridCount);
    Extent extent = grid.extent;
    int[] members = groups.members.values;
    extent.measure(shapes.areas, members, from, to);
    boolean mixedWidths = extent.minWidth * LIKE_SIZE < extent.maxWidth;
    boolean mixedHeights = extent.minHeight * LIKE_SIZE < extent.maxHeight;
    boolean mixed = mixedWidths || mixedHeights;
    // Even an even spread may be too crowded, and that is known without counting.
    boolean split =
        mixed
            && (to - from) * extent.maxWidth * extent.maxHeight
                > CROWDED * (extent.right - extent.left) * (extent.bottom - extent.top);
    if (!split) {
      grid.count(shapes.areas, members, from, to, scratch);
      split = mixed && grid.crowding > CROWDED;
    }
    if (split) {
      boolean byWidth = mixedWidths && (!mixedHeights || extent.maxWidth >= extent.maxHeight);
      double limit = (byWidth ? extent.maxWidth : extent.maxHeight) / LIKE_SIZE;
      int middle = moveLargeFirst(from, to, byWidth ? 2 : 3, limit / 2);
      place(group, from, middle);
      place(group, middle, to);
    } else {
      grid.fill(members, from, scratch);
      grid.layers = groups.layers[group];
      grid.mask = groups.masks[group];
      gridCount++;
    }
  }

  private int moveLargeFirst(int from, int to, int field, double halfLimit) {
    int[] members = groups.members.values;
    int[] small = scratch.scratch(to - from);
    double[] areas = shapes.areas;
    int middle = from;
    int smallCount = 0;
    // Both parts keep their order, so later passes still read the shapes front to back.
    for (int i = from; i < to; i++) {
      int index = members[i];
      if (areas[4 * index + field] > halfLimit) {
        members[middle++] = index;
      } else {
        small[smallCount++] = index;
      }
    }
    System.arraycopy(small, 0, members, middle, smallCount);
    return middle;
  }

  /** Fills an empty list of pairs. */
  void findPairs(Pairs pairs) {
    if (stillness.pairsKnown) {
      pairs.acceptAll(stillness.pairs);
    } else {
      findPairs(0, keptGrids, pairs);
      pairs.copyTo(stillness.pairs);
      stillness.pairsKnown = true;
    }
    findPairs(keptGrids, gridCount, pairs);
  }

  /** Offers the pairs within some grids, and between them and those before. */
  private void findPairs(int from, int to, Pairs pairs) {
    for (int i = from; i < to; i++) {
      Grid grid = grids.get(i);
      // Shapes with no width, or no height, never overlap each other, however many share a place.
      if (mayMeet(grid, grid) && grid.extent.maxWidth > 0 && grid.extent.maxHeight > 0) {
        grid.pairUp(pairs);
      }
      for (int j = 0; j < i; j++) {
        Grid other = grids.get(j);
        if (mayMeet(grid, other)) {
          boolean forwards = probingCost(grid, other) <= probingCost(other, grid);
          probeWith(forwards ? grid : other, forwards ? other : grid, pairs);
        }
      }
    }
  }

  private static boolean mayMeet(Grid a, Grid b) {
    return (a.layers & b.mask) != 0 && (b.layers & a.mask) != 0;
  }

  /** In about the time that scanning one shape takes. */
  private static double probingCost(Grid probes, Grid target) {
    double rows = probes.extent.maxHeight / target.lattice.cellHeight + 2;
    double columns = probes.extent.maxWidth / target.lattice.cellWidth + 2;
    double perCell = Math.max(target.crowding - 1, (double) target.count / target.lattice.buckets);
    return probes.count * (16 + Math.min(target.count, rows * (8 + columns * perCell)));
  }

  private void probeWith(Grid probes, Grid target, Pairs pairs) {
    double[] areas = shapes.areas;
    for (int item = 0; item < probes.count; item++) {
      int index = probes.index(item);
      if ((shapes.mask(index) & target.layers) != 0) {
        double x = areas[4 * index];
        double y = areas[4 * index + 1];
        double halfX = areas[4 * index + 2];
        double halfY = areas[4 * index + 3];
        scratch.size = 0;
        target.probe(x - halfX, y - halfY, x + halfX, y + halfY, scratch);
        for (int i = 0; i < scratch.size; i++) {
          pairs.offer(index, scratch.values[i]);
        }
      }
    }
  }

  /**
   * Adds the indexes of the shapes that overlap or touch a box, and may be on a layer in the mask.
   * They come in no fixed order.
   */
  void probe(double left, double top, double right, double bottom, int mask, IntList out) {
    int size = out.size;
    for (int i = 0; i < gridCount; i++) {
      if ((grids.get(i).layers & mask) != 0) {
        grids.get(i).probe(left, top, right, bottom, out);
      }
    }
    // How much more a grid gives depends on its cells.
    for (int i = size; i < out.size; i++) {
      if (shapes.reaches(out.values[i], left, top, right, bottom)) {
        out.values[size++] = out.values[i];
      }
    }
    out.size = size;
  }
}
