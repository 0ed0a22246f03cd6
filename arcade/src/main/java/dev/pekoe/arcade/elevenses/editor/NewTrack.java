package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import java.util.List;

/** What a player starts from. */
final class NewTrack {
  private NewTrack() {}

  /** A short lawn with one low hill, which can be driven at once. */
  static Track titled(String title) {
    List<GroundPoint> ground =
        List.of(point(0, 0), point(300, 0), point(700, -60), point(1100, 0), point(2000, 0));
    return new Track(title, Place.GARDEN, Load.TEA, ground, List.of());
  }

  private static GroundPoint point(int x, int y) {
    return new GroundPoint(x, y, true, Surface.FLOOR);
  }

  /** Typed or pasted text, without what a title cannot hold. */
  static String cleanTitle(String typed) {
    StringBuilder title = new StringBuilder();
    for (int i = 0; i < typed.length() && title.length() < Track.LONGEST_TITLE; i++) {
      char c = typed.charAt(i);
      if (Track.allowsInTitle(c) || c == '\t' || c == '\n') {
        title.append(c < ' ' ? ' ' : c);
      }
    }
    // Half an emoji would show as a box.
    char last = title.length() == 0 ? ' ' : title.charAt(title.length() - 1);
    if (last >= Character.MIN_HIGH_SURROGATE && last <= Character.MAX_HIGH_SURROGATE) {
      title.setLength(title.length() - 1);
    }
    return title.toString();
  }
}
