package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point of the ground or a contraption.
 *
 * @param isPoint which of the two it is
 * @param index its place in the track's list of those
 */
record Selection(boolean isPoint, int index) {
  /** What is at a place, or null. A press may miss by {@code reach}. */
  static @Nullable Selection at(Course course, Position at, double reach) {
    Selection contraption = contraptionAt(course.track(), at, reach / 2);
    Selection found = contraption;
    // The ends of a short contraption have points, which must leave some of it to take hold of.
    double least = contraption == null ? reach : reach / 2;
    List<GroundPoint> points = course.track().ground();
    for (int i = 0; i < points.size(); i++) {
      double distance = Maths.length(points.get(i).x() - at.x(), points.get(i).y() - at.y());
      if (distance < least) {
        least = distance;
        found = new Selection(true, i);
      }
    }
    if (found == null && Extent.of(List.of(course.ground().table())).holds(at, reach)) {
      return new Selection(true, points.size() - 1);
    }
    return found;
  }

  /** The smallest, so that one inside a loop or a draught can be had. */
  static @Nullable Selection contraptionAt(Track track, Position at, double reach) {
    Selection found = null;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < track.contraptions().size(); i++) {
      Extent box = Extent.of(track.contraptions().get(i).parts());
      if (box.holds(at, reach) && box.width() * box.height() <= least) {
        least = box.width() * box.height();
        found = new Selection(false, i);
      }
    }
    return found;
  }

  /** All that a track has, from left to right. */
  static List<Selection> allOf(Track track) {
    List<Selection> all = new ArrayList<>();
    for (int i = 0; i < track.ground().size(); i++) {
      all.add(new Selection(true, i));
    }
    for (int i = 0; i < track.contraptions().size(); i++) {
      all.add(new Selection(false, i));
    }
    all.sort((a, b) -> Double.compare(a.placeIn(track).x(), b.placeIn(track).x()));
    return all;
  }

  Position placeIn(Track track) {
    return isPoint
        ? new Position(track.ground().get(index).x(), track.ground().get(index).y())
        : new Position(track.contraptions().get(index).x(), track.contraptions().get(index).y());
  }
}
