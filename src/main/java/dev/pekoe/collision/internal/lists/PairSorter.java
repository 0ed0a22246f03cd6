package dev.pekoe.collision.internal.lists;

/** Orders pairs of entity indexes by the first and then the second, in linear time. */
public final class PairSorter {
  /** With no more partners than this, inserting each in place beats a second counting sort. */
  private static final int FEW_PARTNERS = 12;

  private static final int FEW_PAIRS = 24;

  private final IntList spare = new IntList();
  private final IntList firstStarts = new IntList();
  private final IntList secondStarts = new IntList();

  /** Whether one pair comes after another. It has no branch of its own to mispredict. */
  public static boolean isAfter(int a, int b, int otherA, int otherB) {
    return a - otherA + ((b - otherB - 1) >> 31) >= 0;
  }

  public void sort(IntList pairs, int indexLimit) {
    // Counting takes time for each index, and inserting for each two pairs.
    if (pairs.size <= 2 * FEW_PAIRS + 2 * Math.sqrt(indexLimit)) {
      insertInPlace(pairs);
    } else if (pairs.size <= 4 * indexLimit && countByFirst(pairs, indexLimit) <= FEW_PARTNERS) {
      distributeByFirst(pairs);
      insertInPlace(pairs);
    } else {
      sortByBoth(pairs, indexLimit);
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
  private int countByFirst(IntList pairs, int indexLimit) {
    int[] counts = firstStarts.zeros(indexLimit);
    int[] values = pairs.values;
    for (int at = 0, end = pairs.size; at < end; at += 2) {
      counts[values[at]] += 2;
    }
    return toStarts(counts, indexLimit) / 2;
  }

  private void distributeByFirst(IntList pairs) {
    int[] next = firstStarts.values;
    int[] values = pairs.values;
    int[] out = spare.resize(pairs.size);
    for (int at = 0, end = pairs.size; at < end; at += 2) {
      int first = values[at];
      int to = next[first];
      next[first] = to + 2;
      out[to] = first;
      out[to + 1] = values[at + 1];
    }
    pairs.swapWith(spare);
  }

  /** A counting sort by the second index, which need only move the first, and then by the first. */
  private void sortByBoth(IntList pairs, int indexLimit) {
    int[] nextByFirst = firstStarts.zeros(indexLimit);
    int[] nextBySecond = secondStarts.zeros(indexLimit);
    int[] values = pairs.values;
    int size = pairs.size;
    for (int at = 0; at < size; at += 2) {
      nextByFirst[values[at]] += 2;
      nextBySecond[values[at + 1]]++;
    }
    toStarts(nextByFirst, indexLimit);
    toStarts(nextBySecond, indexLimit);
    int[] firsts = spare.scratch(size / 2);
    for (int at = 0; at < size; at += 2) {
      firsts[nextBySecond[values[at + 1]]++] = values[at];
    }
    for (int second = 0, at = 0; second < indexLimit; second++) {
      for (int end = nextBySecond[second]; at < end; at++) {
        int first = firsts[at];
        int to = nextByFirst[first];
        nextByFirst[first] = to + 2;
        values[to] = first;
        values[to + 1] = second;
      }
    }
  }

  /** Replaces each count with the sum of those before it, and returns the largest count. */
  private static int toStarts(int[] counts, int length) {
    int total = 0;
    int most = 0;
    for (int index = 0; index < length; index++) {
      int count = counts[index];
      counts[index] = total;
      total += count;
      most = count > most ? count : most;
    }
    return most;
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
