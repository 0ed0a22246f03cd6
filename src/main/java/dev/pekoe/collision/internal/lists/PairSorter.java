package dev.pekoe.collision.internal.lists;

import java.util.Arrays;

/** Orders pairs of entity indexes by the first and then the second, in linear time. */
public final class PairSorter {
  /** With no more partners than this, inserting each in place beats a second counting sort. */
  private static final int FEW_PARTNERS = 12;

  private static final int FEW_PAIRS = 24;

  private final IntList spare = new IntList();
  private final IntList starts = new IntList();

  /** Whether one pair comes after another. It has no branch of its own to mispredict. */
  public static boolean isAfter(int a, int b, int otherA, int otherB) {
    return a - otherA + ((b - otherB - 1) >> 31) >= 0;
  }

  public void sort(IntList pairs, int indexLimit) {
    // Counting takes time for each index, and inserting for each two pairs.
    if (pairs.size <= 2 * FEW_PAIRS + 2 * Math.sqrt(indexLimit)) {
      insertInPlace(pairs);
    } else if (pairs.size <= 4 * indexLimit && countBy(0, pairs, indexLimit) <= FEW_PARTNERS) {
      distributeBy(0, pairs);
      insertInPlace(pairs);
    } else {
      for (int side = 1; side >= 0; side--) {
        countBy(side, pairs, indexLimit);
        distributeBy(side, pairs);
      }
    }
  }

  /** Adds some sorted pairs to others, which stay sorted. */
  public static void merge(IntList some, IntList into) {
    int[] out = into.reserve(some.size);
    int from = into.size - 2;
    for (int at = some.size - 2; at >= 0; at -= 2) {
      int a = some.values[at];
      int b = some.values[at + 1];
      for (; from >= 0 && isAfter(out[from], out[from + 1], a, b); from -= 2) {
        out[from + at + 2] = out[from];
        out[from + at + 3] = out[from + 1];
      }
      out[from + at + 2] = a;
      out[from + at + 3] = b;
    }
    into.size += some.size;
  }

  /** Works out where each index's pairs will start, and returns the most that one has. */
  private int countBy(int side, IntList pairs, int indexLimit) {
    int[] counts = starts.scratch(indexLimit);
    Arrays.fill(counts, 0, indexLimit, 0);
    int[] values = pairs.values;
    for (int at = side, end = pairs.size; at < end; at += 2) {
      counts[values[at]]++;
    }
    int total = 0;
    int most = 0;
    for (int index = 0; index < indexLimit; index++) {
      int count = counts[index];
      counts[index] = total;
      total += 2 * count;
      most = count > most ? count : most;
    }
    return most;
  }

  private void distributeBy(int side, IntList pairs) {
    int[] next = starts.values;
    int[] values = pairs.values;
    int[] out = spare.scratch(pairs.size);
    for (int at = 0, end = pairs.size; at < end; at += 2) {
      int key = values[at + side];
      int to = next[key];
      next[key] = to + 2;
      out[to] = values[at];
      out[to + 1] = values[at + 1];
    }
    spare.size = pairs.size;
    pairs.swapWith(spare);
  }

  private static void insertInPlace(IntList pairs) {
    int[] values = pairs.values;
    for (int at = 2, end = pairs.size; at < end; at += 2) {
      int a = values[at];
      int b = values[at + 1];
      int to = at;
      while (to > 0 && isAfter(values[to - 2], values[to - 1], a, b)) {
        values[to] = values[to - 2];
        values[to + 1] = values[to - 1];
        to -= 2;
        values[to] = a;
        values[to + 1] = b;
      }
    }
  }
}
