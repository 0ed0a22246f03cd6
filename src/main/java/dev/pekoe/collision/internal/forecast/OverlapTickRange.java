package dev.pekoe.collision.internal.forecast;

import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.geometry.Geometry;

/** Works out on which of a forecast's ticks two shapes overlap, if both stay on their paths. */
final class OverlapTickRange {
  /** The first and last of those ticks, after {@link #find} has returned true. */
  int first;

  int last;

  /** Whether they overlap on all of them however the steps round. Otherwise they only may. */
  boolean certain;

  private final LinearPaths paths;

  /** From the first shape to the second on the forecast's first tick, as in {@link Geometry}. */
  private double offsetX;

  private double offsetY;
  private double stepX;
  private double stepY;
  private double coreX;
  private double coreY;
  private double radius;

  OverlapTickRange(LinearPaths paths) {
    this.paths = paths;
  }

  /** Returns false if they cannot overlap on any of the ticks. */
  boolean find(int a, int b, int ticksToFirst) {
    double[] all = paths.values;
    int atA = LinearPaths.STRIDE * a;
    int atB = LinearPaths.STRIDE * b;
    stepX = all[atB + LinearPaths.STEP_X] - all[atA + LinearPaths.STEP_X];
    stepY = all[atB + LinearPaths.STEP_Y] - all[atA + LinearPaths.STEP_Y];
    offsetX = all[atB + LinearPaths.X] - all[atA + LinearPaths.X] + ticksToFirst * stepX;
    offsetY = all[atB + LinearPaths.Y] - all[atA + LinearPaths.Y] + ticksToFirst * stepY;
    double reachX = all[atA + LinearPaths.HALF_WIDTH] + all[atB + LinearPaths.HALF_WIDTH];
    double reachY = all[atA + LinearPaths.HALF_HEIGHT] + all[atB + LinearPaths.HALF_HEIGHT];
    double margin = paths.margin(a) + paths.margin(b);
    first = 0;
    last = Forecast.TICKS - 1;
    if (!narrow(offsetX, stepX, reachX + margin) || !narrow(offsetY, stepY, reachY + margin)) {
      return false;
    }
    radius = paths.radius(a) + paths.radius(b);
    coreX =
        (all[atA + LinearPaths.HALF_WIDTH] - paths.radius(a))
            + (all[atB + LinearPaths.HALF_WIDTH] - paths.radius(b));
    coreY =
        (all[atA + LinearPaths.HALF_HEIGHT] - paths.radius(a))
            + (all[atB + LinearPaths.HALF_HEIGHT] - paths.radius(b));
    while (first <= last && !overlapOn(first, -margin)) {
      first++;
    }
    while (first < last && !overlapOn(last, -margin)) {
      last--;
    }
    // Shapes are convex, so those that overlap at both ends of a straight path do all along it.
    certain = first <= last && overlapOn(first, margin) && overlapOn(last, margin);
    return first <= last;
  }

  /** Keeps the ticks on which they are within reach along one axis. Returns whether any is left. */
  private boolean narrow(double offset, double step, double reach) {
    // With no step between them these are infinite, which means always or never.
    double ahead = step < 0 ? offset : -offset;
    double enter = Math.ceil((ahead - reach) / Math.abs(step));
    double leave = Math.floor((ahead + reach) / Math.abs(step));
    if (enter > last || leave < first) {
      return false;
    }
    first = enter > first ? SpatialHash.toInt(enter) : first;
    last = leave < last ? SpatialHash.toInt(leave) : last;
    return first <= last;
  }

  private boolean overlapOn(int tick, double further) {
    double x = Math.abs(offsetX + tick * stepX) + further;
    double y = Math.abs(offsetY + tick * stepY) + further;
    return Geometry.overlaps(x > 0 ? x : 0, y > 0 ? y : 0, coreX, coreY, radius);
  }
}
