package dev.pekoe.collision.internal.forecast;

import dev.pekoe.collision.internal.broadphase.HierarchicalGrid;
import dev.pekoe.collision.internal.broadphase.PairBuffer;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.lists.IntList;

/**
 * The pairs that overlap on each of {@link #TICKS} ticks, among the shapes that stay on their
 * {@link LinearPaths}. It takes as many ticks to build, and covers the shapes that have been on
 * their paths since building began.
 */
public final class Forecast {
  private static final int TICK_BITS = 4;

  public static final int TICKS = 1 << TICK_BITS;
  static final int SPAN_BITS = 2 * TICK_BITS;

  /** An index of the boxes that the shapes sweep in all of those ticks. */
  final HierarchicalGrid grids;

  /** Pairs that do overlap on a span of ticks, in entity order: an index, and {@link #withSpan}. */
  final IntList certain = new IntList();

  /** In the same form and any order, those that come within rounding of each other. */
  final IntList uncertain = new IntList();

  private final IntList near = new IntList();

  Forecast(HierarchicalGrid grids) {
    this.grids = grids;
  }

  /** The second index of a pair, with the first and last tick of its span in the low bits. */
  static int withSpan(int index, int first, int last) {
    return (index << SPAN_BITS) | (first << TICK_BITS) | last;
  }

  /** Gives an empty list the pairs of covered shapes for one of its ticks. */
  void offerPairs(int tick, byte[] ages, PairBuffer out) {
    select(certain, tick, ages, out.ordered);
    select(uncertain, tick, ages, out.candidates);
  }

  private static void select(IntList from, int tick, byte[] ages, IntList into) {
    int[] pairs = from.values;
    int[] out = into.scratch(from.size);
    int minAge = TICKS + tick;
    int size = 0;
    // With no branch inside, since half of the pairs overlap on any one tick.
    for (int at = 0, end = from.size; at < end; at += 2) {
      int a = pairs[at];
      int spanned = pairs[at + 1];
      int b = spanned >> SPAN_BITS;
      int outside =
          (tick - ((spanned >> TICK_BITS) & (TICKS - 1))) | ((spanned & (TICKS - 1)) - tick);
      int bothCovered = (minAge - ages[a]) & (minAge - ages[b]);
      out[size] = a;
      out[size + 1] = b;
      size += 2 * ((~outside & bothCovered) >>> 31);
    }
    into.size = size;
  }

  /** Offers the pairs of a shape that is not covered with those that are. */
  void offerPairsOf(int offPath, int tick, ShapeStore shapes, byte[] ages, PairBuffer out) {
    near.size = 0;
    for (int i = 0; i < grids.count; i++) {
      if ((shapes.mask(offPath) & grids.get(i).layers) != 0) {
        grids.get(i).query(shapes.areas, offPath, near);
      }
    }
    for (int i = 0; i < near.size; i++) {
      if (ages[near.values[i]] > TICKS + tick) {
        out.offer(offPath, near.values[i]);
      }
    }
  }
}
