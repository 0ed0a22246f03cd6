package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Tolerance;

/** Where a set of shapes lies, and the range of their sizes. */
final class GridExtent extends Aabb {
  double minWidth;
  double maxWidth;
  double minHeight;
  double maxHeight;

  void measure(double[] areas, int[] members, int from, int to) {
    double lowX = Double.MAX_VALUE;
    double lowY = Double.MAX_VALUE;
    double highX = -Double.MAX_VALUE;
    double highY = -Double.MAX_VALUE;
    double leastX = Double.MAX_VALUE;
    double leastY = Double.MAX_VALUE;
    double mostX = 0;
    double mostY = 0;
    // Plain comparisons: Math.min and max also sort out NaN and -0, at several times the cost.
    for (int i = from; i < to; i++) {
      int at = 4 * members[i];
      double x = areas[at];
      double y = areas[at + 1];
      double halfX = areas[at + 2];
      double halfY = areas[at + 3];
      lowX = x < lowX ? x : lowX;
      lowY = y < lowY ? y : lowY;
      highX = x > highX ? x : highX;
      highY = y > highY ? y : highY;
      leastX = halfX < leastX ? halfX : leastX;
      leastY = halfY < leastY ? halfY : leastY;
      mostX = halfX > mostX ? halfX : mostX;
      mostY = halfY > mostY ? halfY : mostY;
    }
    // The middle of a swept area is rounded, which far from the origin can move it by much.
    double reachX = mostX + Tolerance.roundingAt(Math.abs(lowX) + Math.abs(highX) + mostX);
    double reachY = mostY + Tolerance.roundingAt(Math.abs(lowY) + Math.abs(highY) + mostY);
    left = lowX - reachX;
    top = lowY - reachY;
    right = highX + reachX;
    bottom = highY + reachY;
    minWidth = 2 * leastX;
    minHeight = 2 * leastY;
    maxWidth = 2 * mostX;
    maxHeight = 2 * mostY;
  }
}
