package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A track's ground as a line of corners, with its curves and cobbles worked out, and level floor
 * added at both ends. It takes a moment to make, so keep it.
 */
public final class Ground {
  /** The level floor before the first point, and after the last. A wall ends each. */
  public static final double BEFORE = 700;

  public static final double AFTER = 1200;

  private static final double START = 160;
  private static final double TO_TABLE = 420;
  private static final double TABLE_WIDTH = 520;
  private static final double CURVE_STEP = 24;
  private static final double COBBLE_HEIGHT = 3.5;

  /**
   * A run of one surface. For a gap, the corners are the edges of its cliffs.
   *
   * @param surface what it is
   * @param corners at least two, from left to right. The last is the first of the next stretch
   */
  public record Stretch(Surface surface, List<Position> corners) {
    public Position first() {
      return corners.get(0);
    }

    public Position last() {
      return corners.get(corners.size() - 1);
    }
  }

  private final List<GroundPoint> points;
  private final List<Position> corners = new ArrayList<>();

  /** For each corner, what lies between it and the one before. */
  private final List<Surface> surfaces = new ArrayList<>();

  private final List<Stretch> stretches = new ArrayList<>();

  public Ground(Track track) {
    points = track.ground();
    GroundPoint first = points.get(0);
    GroundPoint last = points.get(points.size() - 1);
    add(first.x() - BEFORE, first.y(), Surface.FLOOR);
    add(first.x(), first.y(), Surface.FLOOR);
    for (int i = 0; i + 1 < points.size(); i++) {
      addSpan(i);
    }
    add(last.x() + AFTER, last.y(), Surface.FLOOR);
    int from = 0;
    for (int to = 1; to < corners.size(); to++) {
      if (to + 1 == corners.size() || surfaces.get(to + 1) != surfaces.get(to)) {
        stretches.add(new Stretch(surfaces.get(to), List.copyOf(corners.subList(from, to + 1))));
        from = to;
      }
    }
  }

  /** From left to right. */
  public List<Stretch> stretches() {
    return List.copyOf(stretches);
  }

  public double left() {
    return corners.get(0).x();
  }

  public double right() {
    return corners.get(corners.size() - 1).x();
  }

  /** Where the middle of the trolley starts. */
  public double startX() {
    return points.get(0).x() - START;
  }

  /** Where the middle of the trolley is as it meets the table. */
  public double finishX() {
    return points.get(points.size() - 1).x() + TO_TABLE - Chassis.WIDTH / 2 - 6;
  }

  public Pose table() {
    GroundPoint last = points.get(points.size() - 1);
    double x = last.x() + TO_TABLE + TABLE_WIDTH / 2;
    return Pose.standing(Look.TABLE, x, last.y(), TABLE_WIDTH, Chassis.TRAY - 8);
  }

  /** The y of the ground. Over a gap it is that of a line from edge to edge. */
  public double heightAt(double x) {
    int after = cornerAfter(x);
    Position from = corners.get(after - 1);
    Position to = corners.get(after);
    return Maths.lerp(from.y(), to.y(), Maths.clamp((x - from.x()) / (to.x() - from.x()), 0, 1));
  }

  /** The y of the lower of the corners on either side, such as the edges of a gap. */
  public double lowestAt(double x) {
    int after = cornerAfter(x);
    return Math.max(corners.get(after - 1).y(), corners.get(after).y());
  }

  public Surface surfaceAt(double x) {
    return surfaces.get(cornerAfter(x));
  }

  private int cornerAfter(double x) {
    int low = 1;
    int high = corners.size() - 1;
    while (low < high) {
      int middle = (low + high) >> 1;
      if (corners.get(middle).x() <= x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private void add(double x, double y, Surface surface) {
    corners.add(new Position(x, y));
    surfaces.add(surface);
  }

  /** A cubic between two points, which never goes above or below them both. */
  private void addSpan(int index) {
    GroundPoint from = points.get(index);
    GroundPoint to = points.get(index + 1);
    double width = to.x() - from.x();
    double chord = chord(index);
    // At a corner, a span with one smooth end leaves as a parabola would.
    double out =
        from.smooth() ? slope(index) : to.smooth() ? (3 * chord - slope(index + 1)) / 2 : chord;
    double in = to.smooth() ? slope(index + 1) : from.smooth() ? (3 * chord - out) / 2 : chord;
    boolean cobbled = from.surface() == Surface.COBBLES;
    boolean straight = from.surface() == Surface.GAP || (out == chord && in == chord && !cobbled);
    int steps = straight ? 1 : Math.max(1, Maths.round(width / CURVE_STEP));
    for (int step = 1; step < steps; step++) {
      double t = (double) step / steps;
      double bend = t * (1 - t) * ((out - chord) * (1 - t) - (in - chord) * t);
      double bump = cobbled && step % 2 == 1 ? COBBLE_HEIGHT : 0;
      add(from.x() + t * width, from.y() + width * (chord * t + bend) - bump, from.surface());
    }
    add(to.x(), to.y(), from.surface());
  }

  /** The slope of the line from a point to the next. The floor beyond the ends is level. */
  private double chord(int index) {
    if (index < 0 || index + 1 >= points.size()) {
      return 0;
    }
    GroundPoint from = points.get(index);
    GroundPoint to = points.get(index + 1);
    return (double) (to.y() - from.y()) / (to.x() - from.x());
  }

  /** The harmonic mean of the chords on either side, which makes each crest and dip level. */
  private double slope(int index) {
    double before = chord(index - 1);
    double after = chord(index);
    return before * after <= 0 ? 0 : 2 * before * after / (before + after);
  }
}
