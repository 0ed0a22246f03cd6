package dev.pekoe.collision.internal.geometry;

import dev.pekoe.math.Maths;

/**
 * Exact tests between shapes, as pure functions.
 *
 * <p>Every shape is a rounded box: a core with half sizes, grown by a radius. A box has no radius,
 * a circle no core, and a point neither. Two shapes meet exactly when the offset between their
 * centres is inside their Minkowski sum, which is the rounded box of their summed sizes, so one
 * test serves every kind of pair. All arguments here are such offsets, from the first shape to the
 * second, and such sums.
 */
public final class Geometry {
  /** Later than any impact. */
  public static final double MISS = 2;

  private Geometry() {}

  public static boolean overlaps(double dx, double dy, double coreX, double coreY, double radius) {
    // Two boxes, or two circles, avoid Math.abs, which in WebAssembly is an unpredictable branch.
    if (radius == 0) {
      return dx < coreX && dx > -coreX && dy < coreY && dy > -coreY;
    }
    if (coreX + coreY == 0) {
      return dx * dx + dy * dy < radius * radius;
    }
    double gapX = Math.abs(dx) - coreX;
    double gapY = Math.abs(dy) - coreY;
    double outX = gapX > 0 ? gapX : 0;
    double outY = gapY > 0 ? gapY : 0;
    return outX * outX + outY * outY < radius * radius;
  }

  /** Writes the normal and the depth. Shapes with one centre part along x. */
  public static void separate(
      double dx, double dy, double coreX, double coreY, double radius, Manifold out) {
    double gapX = Math.abs(dx) - coreX;
    double gapY = Math.abs(dy) - coreY;
    double signX = dx < 0 ? -1 : 1;
    double signY = dy < 0 ? -1 : 1;
    boolean alongX = gapX >= gapY;
    out.normalX = alongX ? signX : 0;
    out.normalY = alongX ? 0 : signY;
    out.depth = radius - (alongX ? gapX : gapY);
    if (gapX > 0 && gapY > 0) {
      double distance = Maths.length(gapX, gapY);
      out.depth = radius - distance;
      // Sharp corners keep a face's normal, or rounding would deflect boxes at random.
      if (radius > 0 && distance > 0) {
        out.normalX = signX * gapX / distance;
        out.normalY = signY * gapY / distance;
      }
    }
  }

  /**
   * When, from 0 to 1, an offset that changes by (stepX, stepY) first overlaps, or {@link #MISS}.
   */
  public static double sweep(
      double dx, double dy, double stepX, double stepY, double coreX, double coreY, double radius) {
    if (overlaps(dx, dy, coreX, coreY, radius)) {
      return 0;
    }
    double enter =
        Math.max(0, Math.max(entry(dx, stepX, coreX + radius), entry(dy, stepY, coreY + radius)));
    // Leaving a slab is entering it with time reversed.
    double leave = Math.min(-entry(dx, -stepX, coreX + radius), -entry(dy, -stepY, coreY + radius));
    if (enter >= leave || enter >= 1) {
      return MISS;
    }
    double x = dx + stepX * enter;
    double y = dy + stepY * enter;
    if (radius == 0 || Math.abs(x) <= coreX || Math.abs(y) <= coreY) {
      return enter;
    }
    double time =
        enter
            + cornerEntry(
                x < 0 ? x + coreX : x - coreX, y < 0 ? y + coreY : y - coreY, stepX, stepY, radius);
    return time < 1 ? time : MISS;
  }

  /** When a moving coordinate comes within {@code half} of zero. */
  private static double entry(double start, double step, double half) {
    if (step == 0) {
      return Math.abs(start) < half ? -MISS : MISS;
    }
    return ((step > 0 ? -half : half) - start) / step;
  }

  private static double cornerEntry(double x, double y, double stepX, double stepY, double radius) {
    double approach = -(x * stepX + y * stepY);
    double excess = x * x + y * y - radius * radius;
    double discriminant = approach * approach - (stepX * stepX + stepY * stepY) * excess;
    if (approach <= 0 || discriminant <= 0) {
      return MISS;
    }
    // This form of the smaller root does not subtract two nearly equal numbers.
    return excess <= 0 ? 0 : excess / (approach + Math.sqrt(discriminant));
  }
}
