package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes to a track's ground. Each throws, as making a track does, if it would pass a limit. */
final class GroundEdits {
  /** New ground joins the old by a ramp so many times as long as it is high. */
  private static final double RAMP = 3;

  private static final int SHORTEST_RAMP = 80;

  private GroundEdits() {}

  static Course courseOf(Track track) {
    return new Course(track, new Ground(track));
  }

  static int heightAt(Course course, double x) {
    return Maths.round(course.ground().heightAt(x));
  }

  static int clampX(double x) {
    return Maths.round(Maths.clamp(x, 0, Track.MOST_X));
  }

  static int clampY(double y) {
    return Maths.round(Maths.clamp(y, -Track.MOST_Y, Track.MOST_Y));
  }

  static GroundPoint last(List<GroundPoint> points) {
    return points.get(points.size() - 1);
  }

  static GroundPoint with(GroundPoint point, boolean smooth, Surface surface) {
    return new GroundPoint(point.x(), point.y(), smooth, surface);
  }

  /** The place in the list of the point that is at an x or too near it for another, or -1. */
  static int indexNear(List<GroundPoint> points, int x) {
    for (int i = 0; i < points.size(); i++) {
      if (Math.abs(points.get(i).x() - x) < Track.LEAST_STEP) {
        return i;
      }
    }
    return -1;
  }

  /** The point that is at an x, or a new one that would leave the ground much as it is. */
  static GroundPoint pointAt(Course course, int x) {
    int index = indexNear(course.track().ground(), x);
    return index >= 0
        ? course.track().ground().get(index)
        : new GroundPoint(x, heightAt(course, x), true, course.ground().surfaceAt(x));
  }

  /** Puts points in place of all from the first of them to the last. */
  static Track splice(Track track, List<GroundPoint> middle) {
    List<GroundPoint> points = new ArrayList<>();
    for (GroundPoint point : track.ground()) {
      if (point.x() <= middle.get(0).x() - Track.LEAST_STEP) {
        // What the last point says of the ground after it has meant nothing until now.
        boolean wasLast = point.equals(last(track.ground()));
        points.add(wasLast ? with(point, point.smooth(), Surface.FLOOR) : point);
      }
    }
    points.addAll(middle);
    for (GroundPoint point : track.ground()) {
      if (point.x() >= last(middle).x() + Track.LEAST_STEP) {
        points.add(point);
      }
    }
    return track.withGround(points);
  }

  /** Lays new ground, and joins each end of it to the old by a ramp, or leaves a gap open. */
  static Track lay(Course course, List<GroundPoint> laid) {
    List<GroundPoint> middle = new ArrayList<>(laid);
    GroundPoint end = last(laid);
    Surface after = course.ground().surfaceAt(end.x() + Track.LEAST_STEP);
    middle.set(laid.size() - 1, with(end, end.smooth(), after));
    GroundPoint before = footOfRamp(course, laid.get(0), -1);
    if (before != null) {
      middle.add(0, before);
    }
    GroundPoint beyond = footOfRamp(course, end, 1);
    if (beyond != null) {
      middle.add(beyond);
    }
    return splice(course.track(), middle);
  }

  /** Where a ramp from an end of new ground meets the old. Null if it needs none. */
  private static @Nullable GroundPoint footOfRamp(Course course, GroundPoint end, int way) {
    List<GroundPoint> points = course.track().ground();
    int step = Math.abs(end.y() - heightAt(course, end.x()));
    int outermost = way < 0 ? points.get(0).x() : last(points).x();
    if (step <= 2 || way * (outermost - end.x()) < Track.LEAST_STEP) {
      return null;
    }
    double length = Math.max(SHORTEST_RAMP, RAMP * step);
    for (Ground.Stretch stretch : course.ground().stretches()) {
      double toNearEdge = way * ((way < 0 ? stretch.last() : stretch.first()).x() - end.x());
      double toFarEdge = way * ((way < 0 ? stretch.first() : stretch.last()).x() - end.x());
      if (stretch.surface() == Surface.GAP && toFarEdge > 0) {
        length = Math.min(length, toNearEdge);
      }
    }
    length = Math.min(length, way * (outermost - end.x()));
    return length < 2 * Track.LEAST_STEP ? null : pointAt(course, clampX(end.x() + way * length));
  }

  /** Gives the ground between two places a surface. */
  static Track paint(Course course, double fromX, double toX, Surface surface) {
    List<GroundPoint> points = course.track().ground();
    int first = points.get(0).x();
    int last = last(points).x();
    GroundPoint left = pointAt(course, clampX(Maths.clamp(Math.min(fromX, toX), first, last)));
    GroundPoint right = pointAt(course, clampX(Maths.clamp(Math.max(fromX, toX), first, last)));
    if (right.x() - left.x() < Track.LEAST_STEP) {
      return course.track();
    }
    boolean gap = surface == Surface.GAP;
    List<GroundPoint> middle = new ArrayList<>();
    middle.add(with(left, left.smooth() && !gap, surface));
    for (GroundPoint point : points) {
      if (!gap && point.x() > left.x() && point.x() < right.x()) {
        middle.add(with(point, point.smooth(), surface));
      }
    }
    middle.add(with(right, right.smooth() && !gap, right.surface()));
    return splice(course.track(), middle);
  }

  /** Makes the ground pass through a place. */
  static Track addPoint(Course course, double x, double y) {
    GroundPoint there = pointAt(course, clampX(x));
    return splice(
        course.track(),
        List.of(new GroundPoint(there.x(), clampY(y), there.smooth(), there.surface())));
  }

  /** It stays between its neighbours, and goes level with one that is within {@code snap}. */
  static Track movePoint(Track track, int index, double x, double y, double snap) {
    List<GroundPoint> points = track.ground();
    int newX = clampX(x);
    int newY = clampY(y);
    for (int way = -1; way <= 1; way += 2) {
      if (index + way >= 0 && index + way < points.size()) {
        GroundPoint other = points.get(index + way);
        int nearest = other.x() - way * Track.LEAST_STEP;
        newX = way < 0 ? Math.max(newX, nearest) : Math.min(newX, nearest);
        newY = Math.abs(y - other.y()) < snap ? other.y() : newY;
      }
    }
    GroundPoint old = points.get(index);
    return setPoint(track, index, new GroundPoint(newX, newY, old.smooth(), old.surface()));
  }

  static Track setPoint(Track track, int index, GroundPoint point) {
    List<GroundPoint> points = new ArrayList<>(track.ground());
    points.set(index, point);
    return track.withGround(points);
  }

  static Track removePoint(Track track, int index) {
    List<GroundPoint> points = new ArrayList<>(track.ground());
    points.remove(index);
    return track.withGround(points);
  }
}
