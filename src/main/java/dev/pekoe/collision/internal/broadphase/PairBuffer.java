package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;

/** Takes the pairs that a search of the grids offers, and keeps those that pass a closer test. */
public abstract class PairBuffer {
  /** Candidates are tested in batches that stay in the processor's cache. */
  static final int BATCH = 4096;

  /** Two indexes a pair. Hot loops fill it themselves, and call {@link #flush}. */
  public final IntList candidates = new IntList();

  /** Those that have passed, lower index first. */
  public final IntList found = new IntList();

  /** How many have been tested since {@link #clear}, which is the measure of the broad phase. */
  public int tested;

  public final void clear() {
    candidates.scratch(BATCH);
    tested = 0;
    found.size = 0;
  }

  /** Takes a pair that is known to collide, lower index first. */
  public final void accept(int a, int b) {
    found.add(a);
    found.add(b);
  }

  final void acceptAll(IntList known) {
    System.arraycopy(known.values, 0, found.reserve(known.size), found.size, known.size);
    found.size += known.size;
  }

  /** Copies the pairs that collide, of all that have been offered so far. */
  final void copyTo(IntList out) {
    flush(0);
    out.setTo(found.toArray());
  }

  public final void offer(int a, int b) {
    int[] out = candidates.size + 2 > candidates.values.length ? flush(1) : candidates.values;
    out[candidates.size++] = a;
    out[candidates.size++] = b;
  }

  /** Tests and drops the candidates so far, and returns an array with room for more. */
  public final int[] flush(int pairs) {
    tested += candidates.size / 2;
    int[] values = candidates.values;
    for (int at = 0, end = candidates.size; at < end; at += 2) {
      int a = values[at];
      int b = values[at + 1];
      // The lower index goes first, without a branch that would be wrong half the time.
      int swap = (b - a) & ((b - a) >> 31);
      values[at] = a + swap;
      values[at + 1] = b - swap;
    }
    test(values, candidates.size);
    return candidates.scratch(2 * pairs);
  }

  /** Adds to {@link #found} the pairs that pass, in their order. */
  protected abstract void test(int[] pairs, int end);
}
