package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;

/**
 * Decides when shapes at rest become static, which gives them grids of their own that last from
 * tick to tick, and caches the pairs among them. Only the time that a tick takes depends on it.
 */
public final class StaticGridPolicy {
  /** Below this count, indexing them on each tick costs too little to matter. */
  static final int MIN_STATIC_SHAPES = 32;

  /**
   * Querying a static grid costs a moving shape more than sharing a grid does. So static grids are
   * built once shapes at rest outnumber the others by the first ratio, and dropped below the
   * second.
   */
  private static final int BUILD_RATIO = 3;

  private static final int DROP_RATIO = 2;

  /** The overlapping pairs of static shapes, two indexes each, if {@link #pairsKnown}. */
  final IntList pairs = new IntList();

  boolean pairsKnown;

  /** How many shapes the static grids hold. */
  public int staticCount;

  /** How many times a shape at rest has been indexed since the static grids were built. */
  private int redundantInserts;

  /** A rebuild waits until putting it off has cost as much, so it can at most double the work. */
  boolean shouldRebuild(ShapeSync sync) {
    int still = sync.staticCount + sync.atRestCount;
    if (still >= MIN_STATIC_SHAPES && still >= BUILD_RATIO * moving(sync)) {
      redundantInserts += sync.atRestCount;
      return redundantInserts >= still;
    }
    return false;
  }

  boolean shouldDrop(ShapeSync sync) {
    return staticCount > 0 && sync.staticCount + sync.atRestCount < DROP_RATIO * moving(sync);
  }

  void reset(int count) {
    staticCount = count;
    redundantInserts = 0;
    pairs.size = 0;
    pairsKnown = false;
  }

  /** Forgets the pairs of the shapes that have changed or gone. */
  void retain(ShapeStore shapes, int count) {
    int[] values = pairs.values;
    int size = 0;
    for (int at = 0; at < pairs.size; at += 2) {
      if (shapes.isStatic(values[at]) && shapes.isStatic(values[at + 1])) {
        values[size++] = values[at];
        values[size++] = values[at + 1];
      }
    }
    pairs.size = size;
    staticCount = count;
  }

  private static int moving(ShapeSync sync) {
    return sync.dynamic.size - sync.atRestCount;
  }
}
