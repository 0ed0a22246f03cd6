package dev.pekoe.collision;

/**
 * The pairs that overlap on each of {@link #TICKS} ticks, among the shapes that stay on their
 * {@link Courses}. It takes as many ticks to make, so a shape is covered if it has been on course
 * since the making began.
 */
final class Forecast {
  private static final int TICK_BITS = 4;

  static final int TICKS = 1 << TICK_BITS;
  static final int SPAN_BITS = 2 * TICK_BITS;

  /** Of the areas that the shapes cover in all of those ticks. */
  final Grids grids;

  /** Pairs that do overlap on a span of ticks, in entity order: an index, and {@link #withSpan}. */
  final IntList certain = new IntList();

  /** In the same form and any order, those that come within rounding of each other. */
  final IntList doubtful = new IntList();

  private final IntList near = new IntList();

  Forecast(Grids grids) {
    this.grids = grids;
  }

  /** The second index of a pair, with the first and last tick of its span in the low bits. */
  static int withSpan(int index, int first, int last) {
    return (index << SPAN_BITS) | (first << TICK_BITS) | last;
  }

  /** Gives an empty list the pairs of covered shapes for one of its ticks. */
  void offerPairs(int tick, byte[] ages, Pairs out) {
    select(certain, tick, ages, out.ordered);
    select(doubtful, tick, ages, out.waiting);
  }

  private static void select(IntList from, int tick, byte[] ages, IntList into) {
    int[] pairs = from.values;
    int[] out = into.scratch(from.size);
    int strayAge = TICKS + tick;
    int size = 0;
    // With no branch inside, since half of the pairs overlap on any one tick.
    for (int at = 0, end = from.size; at < end; at += 2) {
      int a = pairs[at];
      int spanned = pairs[at + 1];
      int b = spanned >> SPAN_BITS;
      int outside =
          (tick - ((spanned >> TICK_BITS) & (TICKS - 1))) | ((spanned & (TICKS - 1)) - tick);
      int bothCovered = (strayAge - ages[a]) & (strayAge - ages[b]);
      out[size] = a;
      out[size + 1] = b;
      size += 2 * ((~outside & bothCovered) >>> 31);
    }
    into.size = size;
  }

  /** Offers the pairs of a shape that is not covered with those that are. */
  void offerPairsOf(int stray, int tick, Shapes shapes, byte[] ages, Candidates out) {
    near.size = 0;
    for (int i = 0; i < grids.count; i++) {
      if ((shapes.mask(stray) & grids.get(i).layers) != 0) {
        grids.get(i).probe(shapes.areas, stray, near);
      }
    }
    for (int i = 0; i < near.size; i++) {
      if (ages[near.values[i]] > TICKS + tick) {
        out.offer(stray, near.values[i]);
      }
    }
  }
}
