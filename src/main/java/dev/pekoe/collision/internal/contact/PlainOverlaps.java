package dev.pekoe.collision.internal.contact;

import dev.pekoe.collision.internal.lists.IntList;

/**
 * The narrow phase of a world of only boxes, or only circles, with no layers and nothing fast. It
 * gives the same results as {@link NarrowPhase}, and reads about half as much.
 */
final class PlainOverlaps {
  private PlainOverlaps() {}

  /** Adds those of some pairs of boxes that overlap to a list. */
  static void keepOverlappingBoxes(double[] boxes, int[] pairs, int end, IntList found) {
    int[] out = found.reserve(end);
    int size = found.size;
    for (int at = 0; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      if (Math.abs(boxes[4 * b] - boxes[4 * a]) < boxes[4 * a + 2] + boxes[4 * b + 2]
          && Math.abs(boxes[4 * b + 1] - boxes[4 * a + 1]) < boxes[4 * a + 3] + boxes[4 * b + 3]) {
        out[size++] = a;
        out[size++] = b;
      }
    }
    found.size = size;
  }

  /** The same, for circles. */
  static void keepOverlappingCircles(double[] boxes, int[] pairs, int end, IntList found) {
    int[] out = found.reserve(end);
    int size = found.size;
    for (int at = 0; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      double dx = boxes[4 * b] - boxes[4 * a];
      double dy = boxes[4 * b + 1] - boxes[4 * a + 1];
      double radius = boxes[4 * a + 2] + boxes[4 * b + 2];
      // One in four fails, so writing them all is quicker than a branch.
      out[size] = a;
      out[size + 1] = b;
      size += (dx * dx + dy * dy < radius * radius ? 1 : 0) << 1;
    }
    found.size = size;
  }
}
