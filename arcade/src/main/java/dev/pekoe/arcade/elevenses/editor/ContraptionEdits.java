package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/** Changes to a track's contraptions, each of which takes its {@link Footing} along. */
final class ContraptionEdits {
  /** A contraption that is this near the ground stands on it. Cobbles are lower. */
  private static final int STANDING = 4;

  private ContraptionEdits() {}

  static boolean stands(Contraption it, Course course) {
    return Math.abs(it.y() - Footing.groundFor(it, course)) <= STANDING;
  }

  /** Moves one along, no further than leaves its footing on the track. */
  static Contraption movedTo(Contraption it, double x, double y) {
    Footing footing = Footing.of(it);
    int least = footing == null ? 0 : it.x() - footing.left();
    int most = Track.MOST_X - (footing == null ? 0 : footing.right() - it.x());
    return it.movedTo(Maths.round(Maths.clamp(x, least, most)), GroundEdits.clampY(y));
  }

  /**
   * Stands one on the ground. A bridge also reaches the far side, and spans a gap that is there.
   */
  static Contraption stood(Contraption it, Course course) {
    if (it.kind() != ContraptionKind.BRIDGE) {
      return it.movedTo(it.x(), GroundEdits.clampY(Footing.groundFor(it, course)));
    }
    Contraption bridge = it;
    double middle = it.x() + it.value(0) / 2.0;
    for (Ground.Stretch gap : course.ground().stretches()) {
      if (gap.surface() == Surface.GAP && gap.first().x() <= middle && middle < gap.last().x()) {
        int width = Maths.round(gap.last().x() - gap.first().x());
        bridge = it.movedTo(Maths.round(gap.first().x()), it.y()).withValue(0, width);
      }
    }
    int y = GroundEdits.clampY(GroundEdits.heightAt(course, bridge.x()));
    int farY = GroundEdits.heightAt(course, bridge.x() + bridge.value(0));
    return bridge.movedTo(bridge.x(), y).withValue(1, y - farY);
  }

  /** Puts one at a place in the list. */
  static Track add(Course course, int index, Contraption it) {
    Footing footing = Footing.of(it);
    Track track = footing != null && stands(it, course) ? footing.make(course) : course.track();
    List<Contraption> things = new ArrayList<>(track.contraptions());
    things.add(index, it);
    return track.withContraptions(things);
  }

  static Track remove(Track track, int index) {
    List<Contraption> things = new ArrayList<>(track.contraptions());
    Contraption it = things.remove(index);
    Footing footing = Footing.of(it);
    Track without = track.withContraptions(things);
    // A bridge took its rise from the ground. The others gave the ground theirs.
    return footing == null ? without : footing.fill(without, it.kind() != ContraptionKind.BRIDGE);
  }

  static Track adjust(Track track, int index, int parameter, int value) {
    Contraption it = track.contraptions().get(index).withValue(parameter, value);
    return add(GroundEdits.courseOf(remove(track, index)), index, it);
  }

  /** After a change of the ground, stands on it again whatever stood on it before. */
  static Track follow(Course before, Track changed) {
    Course after = GroundEdits.courseOf(changed);
    List<Contraption> things = new ArrayList<>();
    for (Contraption it : changed.contraptions()) {
      boolean moved = Footing.groundFor(it, before) != Footing.groundFor(it, after);
      Footing gap = it.kind() == ContraptionKind.BRIDGE ? Footing.of(it) : null;
      // A bridge also follows the far edge of its gap.
      moved |= gap != null && gap.indexIn(before.track()) >= 0 && gap.indexIn(changed) < 0;
      things.add(moved && stands(it, before) ? stood(it, after) : it);
    }
    return changed.withContraptions(things);
  }

  /** The same after drawing, which also makes anew each footing that was drawn over. */
  static Track followStroke(Course before, Track drawn) {
    Track track = follow(before, drawn);
    for (int i = 0; i < track.contraptions().size(); i++) {
      Contraption old = before.track().contraptions().get(i);
      Footing was = Footing.of(old);
      Footing now = Footing.of(track.contraptions().get(i));
      if (was != null
          && now != null
          && stands(old, before)
          && now.indexIn(track) < 0
          && (was.indexIn(before.track()) >= 0 || was.y() != now.y())) {
        track = now.make(GroundEdits.courseOf(track));
      }
    }
    return track;
  }
}
