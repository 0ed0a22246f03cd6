package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * The upright box around some parts.
 *
 * @param left its least x
 * @param top its least y
 * @param right its greatest x
 * @param bottom its greatest y
 */
record Extent(double left, double top, double right, double bottom) {
  static Extent of(List<Pose> parts) {
    double left = Double.POSITIVE_INFINITY;
    double top = left;
    double right = -left;
    double bottom = -left;
    for (Pose part : parts) {
      double cos = Math.abs(Maths.cos(part.angle()));
      double sin = Math.abs(Maths.sin(part.angle()));
      double across = (cos * part.width() + sin * part.height()) / 2;
      double down = (sin * part.width() + cos * part.height()) / 2;
      left = Math.min(left, part.x() - across);
      right = Math.max(right, part.x() + across);
      top = Math.min(top, part.y() - down);
      bottom = Math.max(bottom, part.y() + down);
    }
    return new Extent(left, top, right, bottom);
  }

  /** The box around a track's points, with its start and its table. */
  static Extent of(Course course) {
    double top = Double.POSITIVE_INFINITY;
    double bottom = -top;
    for (GroundPoint point : course.track().ground()) {
      top = Math.min(top, point.y());
      bottom = Math.max(bottom, point.y());
    }
    Pose table = course.ground().table();
    return new Extent(
        course.ground().startX() - Chassis.WIDTH, top, table.x() + table.width() / 2, bottom);
  }

  double x() {
    return (left + right) / 2;
  }

  double y() {
    return (top + bottom) / 2;
  }

  double width() {
    return right - left;
  }

  double height() {
    return bottom - top;
  }

  boolean holds(Position at, double margin) {
    return Math.abs(at.x() - x()) <= width() / 2 + margin
        && Math.abs(at.y() - y()) <= height() / 2 + margin;
  }
}
