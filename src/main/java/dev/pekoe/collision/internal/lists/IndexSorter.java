package dev.pekoe.collision.internal.lists;

/** Sorts entity indexes and drops the repeats. Many are sorted in linear time, as a set of bits. */
public final class IndexSorter {
  /** With more than one index in this many, scanning the bits is quicker than comparing. */
  private static final int SPARSEST = 512;

  private final IntList words = new IntList();

  /** Sorts the values of a list from a place onwards. All must be below the limit. */
  public void sort(IntList list, int from, int indexLimit) {
    if (list.size - from > 8 + indexLimit / SPARSEST) {
      sortAsBits(list, from, indexLimit / 32 + 1);
      return;
    }
    list.sort(from, null);
    int end = list.size;
    list.size = from;
    for (int at = from; at < end; at++) {
      if (at == from || list.values[at] != list.values[list.size - 1]) {
        list.values[list.size++] = list.values[at];
      }
    }
  }

  private void sortAsBits(IntList list, int from, int wordCount) {
    int[] bits = words.zeros(wordCount);
    int[] values = list.values;
    for (int at = from; at < list.size; at++) {
      bits[values[at] >> 5] |= 1 << (values[at] & 31);
    }
    int size = from;
    for (int word = 0; word < wordCount; word++) {
      for (int rest = bits[word]; rest != 0; rest &= rest - 1) {
        values[size++] = 32 * word + Integer.numberOfTrailingZeros(rest);
      }
    }
    list.size = size;
  }
}
