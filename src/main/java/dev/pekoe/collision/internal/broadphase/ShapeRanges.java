package dev.pekoe.collision.internal.broadphase;

/** The smallest and largest centre and half size among some shapes. */
final class ShapeRanges {
  double minX;
  double maxX;
  double minY;
  double maxY;
  double minHalfWidth;
  double maxHalfWidth;
  double minHalfHeight;
  double maxHalfHeight;

  void clear() {
    minX = minY = minHalfWidth = minHalfHeight = Double.MAX_VALUE;
    maxX = maxY = maxHalfWidth = maxHalfHeight = -Double.MAX_VALUE;
  }

  /** Whether a shape is within all the ranges. It is not if any value is NaN. */
  boolean contain(double x, double y, double halfWidth, double halfHeight) {
    return x >= minX
        && x <= maxX
        && y >= minY
        && y <= maxY
        && halfWidth >= minHalfWidth
        && halfWidth <= maxHalfWidth
        && halfHeight >= minHalfHeight
        && halfHeight <= maxHalfHeight;
  }

  void include(double x, double y, double halfWidth, double halfHeight) {
    // Math.min and max also handle NaN and -0, at several times the cost.
    minX = x < minX ? x : minX;
    maxX = x > maxX ? x : maxX;
    minY = y < minY ? y : minY;
    maxY = y > maxY ? y : maxY;
    minHalfWidth = halfWidth < minHalfWidth ? halfWidth : minHalfWidth;
    maxHalfWidth = halfWidth > maxHalfWidth ? halfWidth : maxHalfWidth;
    minHalfHeight = halfHeight < minHalfHeight ? halfHeight : minHalfHeight;
    maxHalfHeight = halfHeight > maxHalfHeight ? halfHeight : maxHalfHeight;
  }

  /** Becomes the ranges of some of the shapes in a list. */
  ShapeRanges measure(double[] areas, int[] members, int from, int to) {
    clear();
    for (int i = from; i < to; i++) {
      int at = 4 * members[i];
      if (!contain(areas[at], areas[at + 1], areas[at + 2], areas[at + 3])) {
        include(areas[at], areas[at + 1], areas[at + 2], areas[at + 3]);
      }
    }
    return this;
  }
}
