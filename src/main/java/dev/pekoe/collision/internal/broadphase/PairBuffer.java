package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;

/** Takes the pairs that a search of the grids offers, and keeps those that pass a closer test. */
public abstract class PairBuffer {
  /** Candidates are tested in batches that stay in the processor's cache. */
  static final int BATCH = 4096;

  /** Two indexes a pair, the lower first. Hot loops fill it themselves, and call {@link #flush}. */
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

  /** Gives back the memory that the pairs found do not need. */
  public void trim() {
    candidates.trim();
    found.trim();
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

  /** Takes a pair that may collide, in either order. */
  public final void offer(int a, int b) {
    int[] out = candidates.size + 2 > candidates.values.length ? flush(1) : candidates.values;
    int swap = (b - a) & ((b - a) >> 31);
    out[candidates.size++] = a + swap;
    out[candidates.size++] = b - swap;
  }

  /** Tests and drops the candidates so far, and returns an array with room for more. */
  public final int[] flush(int pairs) {
    tested += candidates.size / 2;
    test(candidates.values, candidates.size);
    return candidates.scratch(2 * pairs);
  }

  /** Adds to {@link #found} the pairs that pass. */
  protected abstract void test(int[] pairs, int end);
}
