package dev.pekoe.collision;

import dev.pekoe.ecs.World;

/**
 * The spatial index: finds the pairs that may overlap, and the shapes near a place.
 *
 * <p>The grids of what moves are built anew on each tick, unless {@link Forecasting} has the pairs.
 * Those of what stands still are kept, with the pairs in them, and lose each shape that {@link
 * Gathering} finds changed. Which grid holds a shape depends on the past, which a restore does not
 * bring back, so it must never show in a result.
 */
final class BroadPhase {
  final Shapes shapes = new Shapes();
  final Stillness stillness = new Stillness();
  final Gathering gathered = new Gathering(shapes);
  private final Grids grids = new Grids(shapes);
  final Forecasting forecasting = new Forecasting(shapes, grids.another());

  /** Whether the grids hold the loose shapes too. */
  private boolean indexed;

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
    grids.count = keptGrids;
    indexed = false;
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
    grids.count = 0;
    grids.add(shapes.areas, still);
    keptGrids = grids.count;
    stillness.startOver(still.size);
  }

  /** Fills an empty list of pairs. */
  void findPairs(World world, Pairs pairs) {
    if (keptGrids == 0 && forecasting.findPairs(world, gathered.loose, pairs)) {
      return;
    }
    if (stillness.pairsKnown) {
      pairs.acceptAll(stillness.pairs);
    } else {
      grids.findPairs(shapes.areas, 0, 0, 1, pairs);
      pairs.copyTo(stillness.pairs);
      stillness.pairsKnown = true;
    }
    grids().findPairs(shapes.areas, keptGrids, 0, 1, pairs);
  }

  /** The grids of all shapes. A tick that has a forecast and asks nothing else never needs them. */
  Grids grids() {
    if (!indexed) {
      indexed = true;
      grids.add(shapes.areas, gathered.loose);
    }
    return grids;
  }

  /**
   * Adds the indexes of the shapes that overlap or touch a box, and may be on a layer in the mask.
   * They come in no fixed order.
   */
  void probe(double left, double top, double right, double bottom, int mask, IntList out) {
    int size = out.size;
    for (int i = 0, count = grids().count; i < count; i++) {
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
