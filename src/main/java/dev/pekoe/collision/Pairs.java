package dev.pekoe.collision;

import java.util.Arrays;

/**
 * Takes the broad phase's candidates, keeps those that truly collide, and sorts them by entity, so
 * that no game can tell how they were found.
 */
final class Pairs {
  /** Candidates are tested in batches that stay in the processor's cache. */
  private static final int BATCH = 4096;

  /** With no more partners than this, inserting each in place beats a second counting sort. */
  private static final int FEW_PARTNERS = 24;

  /** Two indexes a pair. */
  final IntList candidates = new IntList();

  /** How many candidates this tick has had, which is the measure of the broad phase. */
  int tested;

  private final Shapes shapes;
  private IntList found = new IntList();
  private IntList spare = new IntList();
  private final IntList counts = new IntList();

  Pairs(Shapes shapes) {
    this.shapes = shapes;
  }

  void clear() {
    candidates.scratch(BATCH);
    tested = 0;
    found.size = 0;
  }

  void offer(int a, int b) {
    int[] out = candidates.size + 2 > candidates.values.length ? makeRoom(1) : candidates.values;
    out[candidates.size++] = a;
    out[candidates.size++] = b;
  }

  /** Takes a pair that is known to collide, lower index first. */
  void accept(int a, int b) {
    found.add(a);
    found.add(b);
  }

  void acceptAll(IntList known) {
    System.arraycopy(known.values, 0, found.reserve(known.size), found.size, known.size);
    found.size += known.size;
  }

  /** Copies the pairs that collide, of all that have been offered so far. */
  void copyTo(IntList out) {
    makeRoom(0);
    out.setTo(found.toArray());
  }

  /** Tests and drops the candidates so far, and returns an array with room for more. */
  int[] makeRoom(int pairs) {
    tested += candidates.size / 2;
    int[] waiting = candidates.values;
    shapes.prefetch(waiting, candidates.size);
    int[] out = found.reserve(candidates.size);
    int size = found.size;
    for (int at = 0, end = candidates.size; at < end; at += 2) {
      int a = waiting[at];
      int b = waiting[at + 1];
      // The lower index goes first, without a branch that would be wrong half the time.
      int swap = (b - a) & ((b - a) >> 31);
      if (NarrowPhase.collide(shapes, a + swap, b - swap)) {
        out[size++] = a + swap;
        out[size++] = b - swap;
      }
    }
    found.size = size;
    if (size > 2 * Collisions.MAX_CONTACTS) {
      throw new IllegalStateException(
          "More than "
              + Collisions.MAX_CONTACTS
              + " pairs overlap in one tick. Give shapes that should ignore each other"
              + " CollisionLayers.");
    }
    return candidates.scratch(2 * pairs);
  }

  /** The colliding pairs, two indexes each, ordered by the first and then the second. */
  IntList sorted(int indexLimit) {
    makeRoom(0);
    if (found.size > 2 * FEW_PARTNERS) {
      if (countBy(0, indexLimit) > FEW_PARTNERS) {
        countBy(1, indexLimit);
        distributeBy(1);
        countBy(0, indexLimit);
      }
      distributeBy(0);
    }
    insertInPlace();
    return found;
  }

  /** Works out where each index's pairs will start, and returns a bound on the longest run. */
  private int countBy(int side, int indexLimit) {
    int[] starts = counts.scratch(indexLimit);
    Arrays.fill(starts, 0, indexLimit, 0);
    int[] pairs = found.values;
    for (int at = side, end = found.size; at < end; at += 2) {
      starts[pairs[at]]++;
    }
    int total = 0;
    int longest = 0;
    for (int index = 0; index < indexLimit; index++) {
      int count = starts[index];
      starts[index] = total;
      total += 2 * count;
      longest |= count;
    }
    return longest;
  }

  private void distributeBy(int side) {
    int[] starts = counts.values;
    int[] pairs = found.values;
    int[] out = spare.scratch(found.size);
    for (int at = 0, end = found.size; at < end; at += 2) {
      int key = pairs[at + side];
      int to = starts[key];
      starts[key] = to + 2;
      out[to] = pairs[at];
      out[to + 1] = pairs[at + 1];
    }
    IntList filled = spare;
    filled.size = found.size;
    spare = found;
    found = filled;
  }

  private void insertInPlace() {
    int[] pairs = found.values;
    for (int at = 2, end = found.size; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      int to = at;
      while (to > 0 && ContactList.compare(pairs[to - 2], pairs[to - 1], a, b) > 0) {
        pairs[to] = pairs[to - 2];
        pairs[to + 1] = pairs[to - 1];
        to -= 2;
      }
      pairs[to] = a;
      pairs[to + 1] = b;
    }
  }
}
