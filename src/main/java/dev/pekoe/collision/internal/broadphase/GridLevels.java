package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Adds shapes, a few at a time, to grids that can only be built whole.
 *
 * <p>Each addition is a new level of grids after the others. It takes in the last levels until the
 * one before is more than twice its size, so there are few levels and each shape is indexed a
 * logarithmic number of times. A shape that has changed leaves an outdated entry in an older level.
 */
public final class GridLevels {
  /** In {@link #firstGrids}, a shape that is waiting for the next level. */
  private static final int WAITING = Integer.MAX_VALUE;

  /** The shapes of all levels, oldest level first. */
  private final IntList members = new IntList();

  /** For each level, where its members start and the number of its first grid. */
  private final IntList levels = new IntList();

  private final IntList waiting = new IntList();

  /** By index, the first grid of the newest level that holds it, or 0. */
  private int[] firstGrids = {};

  /** How many shapes have been added in all. */
  int addedCount;

  /** Whether a grid's entry for a shape is that shape's newest. */
  boolean isCurrent(int grid, int index) {
    return index >= firstGrids.length || grid >= firstGrids[index];
  }

  public void add(int index) {
    if (index >= firstGrids.length) {
      firstGrids = Arrays.copyOf(firstGrids, 2 * index + 16);
    }
    if (firstGrids[index] != WAITING) {
      firstGrids[index] = WAITING;
      waiting.add(index);
    }
  }

  /** Puts the shapes that have been added since the last call into grids. */
  public void commit(HierarchicalGrid grids, double[] areas, IntPredicate exists) {
    if (waiting.size == 0) {
      return;
    }
    addedCount += waiting.size;
    while (levels.size > 0 && members.size - levels.values[levels.size - 2] <= 2 * waiting.size) {
      grids.count = levels.values[--levels.size];
      int start = levels.values[--levels.size];
      for (; members.size > start; members.size--) {
        int index = members.values[members.size - 1];
        if (exists.test(index)) {
          add(index);
        }
      }
    }
    levels.add(members.size);
    levels.add(grids.count);
    for (int i = 0; i < waiting.size; i++) {
      firstGrids[waiting.values[i]] = grids.count;
      members.add(waiting.values[i]);
    }
    grids.add(areas, waiting);
    waiting.size = 0;
  }
}
