package dev.pekoe.collision;

/** Works out on which of a forecast's ticks two shapes overlap, if both stay on course. */
final class Meeting {
  /** The first and last of those ticks, after {@link #find} has returned true. */
  int first;

  int last;

  /** Whether they overlap on all of them however the steps round. Otherwise they only may. */
  boolean certain;

  private final Courses courses;

  /** From the first shape to the second on the forecast's first tick, as in {@link Geometry}. */
  private double offsetX;

  private double offsetY;
  private double stepX;
  private double stepY;
  private double coreX;
  private double coreY;
  private double radius;

  Meeting(Courses courses) {
    this.courses = courses;
  }

  /** Returns false if they cannot overlap on any of the ticks. */
  boolean find(int a, int b, int ticksToFirst) {
    double[] all = courses.values;
    int atA = Courses.STRIDE * a;
    int atB = Courses.STRIDE * b;
    stepX = all[atB + Courses.STEP_X] - all[atA + Courses.STEP_X];
    stepY = all[atB + Courses.STEP_Y] - all[atA + Courses.STEP_Y];
    offsetX = all[atB + Courses.X] - all[atA + Courses.X] + ticksToFirst * stepX;
    offsetY = all[atB + Courses.Y] - all[atA + Courses.Y] + ticksToFirst * stepY;
    double reachX = all[atA + Courses.HALF_WIDTH] + all[atB + Courses.HALF_WIDTH];
    double reachY = all[atA + Courses.HALF_HEIGHT] + all[atB + Courses.HALF_HEIGHT];
    double margin = courses.margin(a) + courses.margin(b);
    first = 0;
    last = Forecast.TICKS - 1;
    if (!narrow(offsetX, stepX, reachX + margin) || !narrow(offsetY, stepY, reachY + margin)) {
      return false;
    }
    radius = courses.radius(a) + courses.radius(b);
    coreX =
        (all[atA + Courses.HALF_WIDTH] - courses.radius(a))
            + (all[atB + Courses.HALF_WIDTH] - courses.radius(b));
    coreY =
        (all[atA + Courses.HALF_HEIGHT] - courses.radius(a))
            + (all[atB + Courses.HALF_HEIGHT] - courses.radius(b));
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
    first = enter > first ? Lattice.whole(enter) : first;
    last = leave < last ? Lattice.whole(leave) : last;
    return first <= last;
  }

  private boolean overlapOn(int tick, double further) {
    double x = Math.abs(offsetX + tick * stepX) + further;
    double y = Math.abs(offsetY + tick * stepY) + further;
    return Geometry.overlaps(x > 0 ? x : 0, y > 0 ? y : 0, coreX, coreY, radius);
  }
}
