package dev.pekoe.collision;

/**
 * Decides when the shapes that stand still get grids of their own, which are kept from tick to
 * tick, and remembers the pairs among them. Only the time that a tick takes depends on it.
 */
final class Stillness {
  /** Fewer are indexed anew in no time. */
  static final int FEWEST_KEPT = 32;

  /**
   * Probing a kept grid costs a moving shape more than sharing one does, so still shapes are kept
   * once they outnumber the rest by the first factor, until they fall below the second.
   */
  private static final int KEEP_AT = 3;

  private static final int RELEASE_AT = 2;

  /** The colliding pairs of kept shapes, two indexes each, if {@link #pairsKnown}. */
  final IntList pairs = new IntList();

  boolean pairsKnown;

  /** How many shapes the kept grids hold. */
  int held;

  /** How many times a rested shape has been indexed since the kept grids were built. */
  private int wasted;

  /** A rebuild waits until putting it off has cost as much, so it can at most double the work. */
  boolean callsForRebuild(Gathering gathered) {
    int still = gathered.kept + gathered.rested;
    if (still >= FEWEST_KEPT && still >= KEEP_AT * moving(gathered)) {
      wasted += gathered.rested;
      return wasted >= still;
    }
    return false;
  }

  boolean callsForRelease(Gathering gathered) {
    return held > 0 && gathered.kept + gathered.rested < RELEASE_AT * moving(gathered);
  }

  void startOver(int count) {
    held = count;
    wasted = 0;
    pairs.size = 0;
    pairsKnown = false;
  }

  /** Forgets the pairs of the shapes that have changed or gone. */
  void retain(Shapes shapes, int count) {
    int[] values = pairs.values;
    int size = 0;
    for (int at = 0; at < pairs.size; at += 2) {
      if (shapes.isKept(values[at]) && shapes.isKept(values[at + 1])) {
        values[size++] = values[at];
        values[size++] = values[at + 1];
      }
    }
    pairs.size = size;
    held = count;
  }

  private static int moving(Gathering gathered) {
    return gathered.loose.size - gathered.rested;
  }
}
