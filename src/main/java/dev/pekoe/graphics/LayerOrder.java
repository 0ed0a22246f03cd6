package dev.pekoe.graphics;

import java.util.Arrays;

/**
 * Sorts numbers by layer, and keeps their order within a layer. It is a radix sort, so a game can
 * give each sprite a layer of its own, such as its y. A single layer takes no pass at all.
 */
final class LayerOrder {
  private static final int BITS = 8;
  private static final int DIGITS = 1 << BITS;

  private final int[] starts = new int[DIGITS + 1];

  /** Each number is followed by its layer. */
  private int[] pairs = {};

  private int[] spare = {};
  private int size;
  private int lowest;
  private int highest;

  void clear() {
    size = 0;
    lowest = Integer.MAX_VALUE;
    highest = Integer.MIN_VALUE;
  }

  void add(int number, int layer) {
    if (2 * size == pairs.length) {
      pairs = Arrays.copyOf(pairs, 4 * size + 32);
      spare = new int[pairs.length];
    }
    pairs[2 * size] = number;
    pairs[2 * size++ + 1] = layer;
    lowest = Math.min(lowest, layer);
    highest = Math.max(highest, layer);
  }

  int size() {
    return size;
  }

  int get(int place) {
    return pairs[2 * place];
  }

  void sort() {
    // A difference that overflows is still right when it is read as unsigned.
    for (int shift = 0; shift < Integer.SIZE && (highest - lowest) >>> shift != 0; shift += BITS) {
      Arrays.fill(starts, 0);
      for (int i = 0; i < size; i++) {
        starts[digit(i, shift) + 1]++;
      }
      for (int digit = 0; digit < DIGITS; digit++) {
        starts[digit + 1] += starts[digit];
      }
      int[] sorted = spare;
      for (int i = 0; i < size; i++) {
        int place = starts[digit(i, shift)]++;
        sorted[2 * place] = pairs[2 * i];
        sorted[2 * place + 1] = pairs[2 * i + 1];
      }
      spare = pairs;
      pairs = sorted;
    }
  }

  private int digit(int place, int shift) {
    return ((pairs[2 * place + 1] - lowest) >>> shift) & (DIGITS - 1);
  }
}
