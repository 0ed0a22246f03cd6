package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ground that a contraption needs: a gap under a bridge, level floor under dominoes. The editor
 * makes it, so that whatever is put down works.
 *
 * @param left where it starts
 * @param right where it ends
 * @param y the height of its start
 * @param rise how much higher its end is
 * @param surface what lies between
 */
record Footing(int left, int right, int y, int rise, Surface surface) {
  /** The room that a raft and a dumb waiter need at each side. */
  private static final int RAFT_MARGIN = 6;

  private static final int LIFT_MARGIN = 2;

  /** Null for a contraption that suits any ground. */
  static @Nullable Footing of(Contraption it) {
    int x = it.x();
    int end = x + it.value(0);
    return switch (it.kind()) {
      case BRIDGE -> new Footing(x, end, it.y(), it.value(1), Surface.GAP);
      case BELT -> new Footing(x, end, it.y(), 0, Surface.GAP);
      case RAFT -> new Footing(x - RAFT_MARGIN, end + RAFT_MARGIN, it.y(), 0, Surface.GAP);
      case LIFT ->
          new Footing(
              x - LIFT_MARGIN, end + it.value(2) + LIFT_MARGIN, it.y(), it.value(1), Surface.GAP);
      case STAIRS ->
          new Footing(
              x, x + it.value(0) * it.value(1), it.y(), -it.value(0) * it.value(2), Surface.FLOOR);
      case SEESAW, DOMINOES, BALLS, LOOP, SPRINGBOARD -> {
        Extent box = Extent.of(it.parts());
        yield new Footing(
            Maths.round(box.left()), Maths.round(box.right()), it.y(), 0, Surface.FLOOR);
      }
      case GONG, FAN, SHELF, LAMP -> null;
    };
  }

  /** The height of the ground at which a contraption stands on it. */
  static int groundFor(Contraption it, Course course) {
    Footing footing = of(it);
    boolean fromEdge = footing != null && footing.surface == Surface.GAP;
    return GroundEdits.heightAt(course, footing != null && fromEdge ? footing.left : it.x());
  }

  /** Makes it, unless the ground is right already or the player has left a gap there. */
  Track make(Course course) {
    Track track = course.track();
    if (left < 0 || right > Track.MOST_X || meetsGap(course) || isLevelFloor(course)) {
      return track;
    }
    List<GroundPoint> ends =
        List.of(
            new GroundPoint(left, y, false, surface),
            new GroundPoint(right, y - rise, false, Surface.FLOOR));
    if (rise == 0) {
      return GroundEdits.lay(course, ends);
    }
    Track shifted = shiftBeyond(track, y - rise - GroundEdits.heightAt(course, right));
    GroundPoint beyond = GroundEdits.pointAt(course, right);
    return GroundEdits.splice(
        shifted, List.of(ends.get(0), GroundEdits.with(ends.get(1), false, beyond.surface())));
  }

  /** Takes it away, if the ground is still as {@link #make} left it. */
  Track fill(Track track, boolean level) {
    int index = indexIn(track);
    if (index < 0 || (surface != Surface.GAP && rise == 0)) {
      return track;
    }
    Track filled = level ? shiftBeyond(track, rise) : track;
    GroundPoint start = filled.ground().get(index);
    filled = GroundEdits.setPoint(filled, index, GroundEdits.with(start, false, Surface.FLOOR));
    for (int i = index + 1; i >= index; i--) {
      filled = isNeedless(filled.ground(), i) ? GroundEdits.removePoint(filled, i) : filled;
    }
    return filled;
  }

  /** The place of its first point in a track's ground, or -1 if that does not have it. */
  int indexIn(Track track) {
    List<GroundPoint> points = track.ground();
    int index = GroundEdits.indexNear(points, left);
    boolean found =
        index >= 0
            && index + 1 == GroundEdits.indexNear(points, right)
            && points.get(index).surface() == surface
            && points.get(index).y() == y
            && points.get(index + 1).y() == y - rise;
    return found ? index : -1;
  }

  private static boolean isNeedless(List<GroundPoint> points, int index) {
    if (index == 0 || index + 1 == points.size()) {
      return false;
    }
    GroundPoint point = points.get(index);
    GroundPoint before = points.get(index - 1);
    return before.surface() == point.surface()
        && before.y() == point.y()
        && points.get(index + 1).y() == point.y();
  }

  /** Moves all that comes after it down, so that the rest of the track keeps its shape. */
  private Track shiftBeyond(Track track, int down) {
    int from = right - Track.LEAST_STEP;
    List<GroundPoint> points = new ArrayList<>();
    for (GroundPoint it : track.ground()) {
      int newY = it.y() + (it.x() > from ? down : 0);
      points.add(new GroundPoint(it.x(), newY, it.smooth(), it.surface()));
    }
    List<Contraption> things = new ArrayList<>();
    for (Contraption it : track.contraptions()) {
      things.add(it.x() > from ? it.movedTo(it.x(), it.y() + down) : it);
    }
    return track.withGround(points).withContraptions(things);
  }

  private boolean meetsGap(Course course) {
    if (surface == Surface.GAP) {
      return course.ground().surfaceAt((left + right) / 2.0) == Surface.GAP;
    }
    for (Ground.Stretch stretch : course.ground().stretches()) {
      if (stretch.surface() == Surface.GAP
          && stretch.first().x() < right
          && stretch.last().x() > left) {
        return true;
      }
    }
    return false;
  }

  private boolean isLevelFloor(Course course) {
    boolean level =
        surface != Surface.GAP
            && rise == 0
            && right <= GroundEdits.last(course.track().ground()).x();
    for (int x = left; x <= right && level; x += 20) {
      level = Math.abs(course.ground().heightAt(x) - y) < 1;
    }
    return level;
  }
}
