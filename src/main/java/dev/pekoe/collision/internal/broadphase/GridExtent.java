package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Tolerance;

/** A box around the shapes of a grid, and the range of their sizes. */
final class GridExtent extends Aabb {
  double minWidth;
  double maxWidth;
  double minHeight;
  double maxHeight;

  void set(ShapeRanges ranges) {
    double halfX = ranges.maxHalfWidth;
    double halfY = ranges.maxHalfHeight;
    // The centre of a swept area is rounded, and far from the origin that can move it noticeably.
    double reachX =
        halfX + Tolerance.roundingAt(Math.abs(ranges.minX) + Math.abs(ranges.maxX) + halfX);
    double reachY =
        halfY + Tolerance.roundingAt(Math.abs(ranges.minY) + Math.abs(ranges.maxY) + halfY);
    setSwept(ranges.minX, ranges.minY, ranges.maxX, ranges.maxY, reachX, reachY);
    minWidth = 2 * ranges.minHalfWidth;
    minHeight = 2 * ranges.minHalfHeight;
    maxWidth = 2 * halfX;
    maxHeight = 2 * halfY;
  }
}
