package dev.pekoe.collision;

/** Takes the pairs that a search of the grids offers, and keeps those that pass a closer test. */
abstract class Candidates {
  /** Candidates are tested in batches that stay in the processor's cache. */
  static final int BATCH = 4096;

  /** Two indexes a pair. Hot loops fill it themselves, and call {@link #makeRoom}. */
  final IntList waiting = new IntList();

  /** Those that have passed, lower index first. */
  final IntList found = new IntList();

  /** How many have been tested since {@link #clear}, which is the measure of the broad phase. */
  int tested;

  void clear() {
    waiting.scratch(BATCH);
    tested = 0;
    found.size = 0;
  }

  final void offer(int a, int b) {
    int[] out = waiting.size + 2 > waiting.values.length ? makeRoom(1) : waiting.values;
    out[waiting.size++] = a;
    out[waiting.size++] = b;
  }

  /** Tests and drops the candidates so far, and returns an array with room for more. */
  final int[] makeRoom(int pairs) {
    tested += waiting.size / 2;
    int[] values = waiting.values;
    for (int at = 0, end = waiting.size; at < end; at += 2) {
      int a = values[at];
      int b = values[at + 1];
      // The lower index goes first, without a branch that would be wrong half the time.
      int swap = (b - a) & ((b - a) >> 31);
      values[at] = a + swap;
      values[at + 1] = b - swap;
    }
    test(values, waiting.size);
    return waiting.scratch(2 * pairs);
  }

  /** Adds to {@link #found} the pairs that pass, in their order. */
  abstract void test(int[] pairs, int end);
}
