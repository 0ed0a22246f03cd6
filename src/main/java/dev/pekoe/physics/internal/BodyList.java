package dev.pekoe.physics.internal;

import java.util.Arrays;

/** A growing array of bodies, open to loops. A generic list would cost a cast for each. */
final class BodyList {
  Body[] items = new Body[16];
  int size;

  void add(Body body) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = body;
  }
}
