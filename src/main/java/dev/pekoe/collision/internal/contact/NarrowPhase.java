package dev.pekoe.collision.internal.contact;

import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.lists.IntList;

/** The exact tests of {@link Geometry}, for two shapes of the broad phase. */
final class NarrowPhase {
  private NarrowPhase() {}

  /**
   * Adds those of some pairs that collide to a list. This runs for every candidate, so it holds the
   * arrays itself and reads each value once.
   */
  static void keepColliding(ShapeStore shapes, int[] pairs, int end, IntList found) {
    double[] boxes = shapes.boxes;
    byte[] flags = shapes.flags;
    boolean layered = shapes.layered;
    int[] out = found.reserve(end);
    int size = found.size;
    for (int at = 0; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      if (layered && !shapes.layersMatch(a, b)) {
        continue;
      }
      int flagsA = flags[a];
      int flagsB = flags[b];
      double halfWidthA = boxes[4 * a + 2];
      double halfWidthB = boxes[4 * b + 2];
      double radiusA = halfWidthA * (flagsA & ShapeStore.ROUND);
      double radiusB = halfWidthB * (flagsB & ShapeStore.ROUND);
      if (Geometry.overlaps(
              boxes[4 * b] - boxes[4 * a],
              boxes[4 * b + 1] - boxes[4 * a + 1],
              (halfWidthA - radiusA) + (halfWidthB - radiusB),
              (boxes[4 * a + 3] - radiusA) + (boxes[4 * b + 3] - radiusB),
              radiusA + radiusB)
          || (((flagsA | flagsB) & ShapeStore.FAST) != 0 && sweep(shapes, a, b) <= 1)) {
        out[size++] = a;
        out[size++] = b;
      }
    }
    found.size = size;
  }

  /** When in the tick two colliding shapes met: 1, unless one is fast. */
  static double time(ShapeStore shapes, int a, int b) {
    return shapes.isSwept(a, b) ? Math.min(1, sweep(shapes, a, b)) : 1;
  }

  /** The normal, depth and point of two shapes, were they at the given places. */
  static void describe(
      ShapeStore shapes,
      int low,
      int high,
      double lowX,
      double lowY,
      double highX,
      double highY,
      Manifold out) {
    Geometry.separate(
        highX - lowX,
        highY - lowY,
        shapes.coreX(low) + shapes.coreX(high),
        shapes.coreY(low) + shapes.coreY(high),
        shapes.radius(low) + shapes.radius(high),
        out);
    if (shapes.radius(low) == 0 && shapes.radius(high) == 0) {
      out.x = middle(lowX, shapes.halfWidth(low), highX, shapes.halfWidth(high));
      out.y = middle(lowY, shapes.halfHeight(low), highY, shapes.halfHeight(high));
    } else {
      // From the smaller circle, and no further than its centre, the point is in both shapes.
      boolean fromLow =
          shapes.radius(high) == 0
              || (shapes.radius(low) > 0 && shapes.radius(low) <= shapes.radius(high));
      double reach = Math.max(0, shapes.radius(fromLow ? low : high) - out.depth / 2);
      out.x = fromLow ? lowX + out.normalX * reach : highX - out.normalX * reach;
      out.y = fromLow ? lowY + out.normalY * reach : highY - out.normalY * reach;
    }
  }

  private static double middle(double a, double halfA, double b, double halfB) {
    return (Math.max(a - halfA, b - halfB) + Math.min(a + halfA, b + halfB)) / 2;
  }

  private static double sweep(ShapeStore shapes, int a, int b) {
    double stepX = shapes.stepX(b) - shapes.stepX(a);
    double stepY = shapes.stepY(b) - shapes.stepY(a);
    return Geometry.sweep(
        shapes.x(b) - shapes.x(a) - stepX,
        shapes.y(b) - shapes.y(a) - stepY,
        stepX,
        stepY,
        shapes.coreX(a) + shapes.coreX(b),
        shapes.coreY(a) + shapes.coreY(b),
        shapes.radius(a) + shapes.radius(b));
  }
}
