package dev.pekoe.physics.internal;

import java.util.Arrays;

/** A growing array of pairs, open to loops. */
final class PairArray {
  Pair[] items = new Pair[16];
  int size;

  void add(Pair pair) {
    if (size == items.length) {
      reserve(size + 1);
    }
    items[size++] = pair;
  }

  Pair[] reserve(int length) {
    if (length > items.length) {
      items = Arrays.copyOf(items, 2 * length);
    }
    return items;
  }
}
