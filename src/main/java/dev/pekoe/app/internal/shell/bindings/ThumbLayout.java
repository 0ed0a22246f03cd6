package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.collision.Bounds;
import dev.pekoe.input.TouchButtons;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a game's own {@link TouchButtons} go, in CSS pixels. In a wide room they lie over the
 * picture, in a row from each lower corner. In a tall one they lie below it.
 */
public final class ThumbLayout {
  static final int GAP = 8;
  static final int MARGIN = 12;
  static final int SMALL_WIDTH = 58;
  static final int SMALL_HEIGHT = 46;
  private static final int WIDEST_GROUP = 220;
  private static final int MOST_IN_A_CORNER = 3;

  /** The share of the picture's height that stays free at the top, for a game's score. */
  private static final double HEADROOM = 0.15;

  private ThumbLayout() {}

  /** Whether each thumb's buttons are few enough for a corner. */
  public static boolean suits(TouchButtons buttons) {
    return Math.max(buttons.left().size(), buttons.right().size()) <= MOST_IN_A_CORNER;
  }

  /** The places are those of the left buttons, the right ones, Pause, and the small ones. */
  public static TouchLayout of(TouchButtons buttons, double width, double height) {
    boolean wide = width > height;
    List<Bounds> places = new ArrayList<>(group(buttons.left().size(), width, height));
    for (Bounds box : group(buttons.right().size(), width, height)) {
      places.add(mirrored(box, width));
    }
    double top = wide ? HEADROOM * height : MARGIN;
    for (int i = 0; i <= buttons.small().size(); i++) {
      places.add(box(MARGIN + i * (SMALL_WIDTH + GAP), top, SMALL_WIDTH, SMALL_HEIGHT));
    }
    // The picture stays where it is as buttons come and go.
    double bottom = group(2, width, height).get(1).top() - GAP;
    return new TouchLayout(
        places,
        wide
            ? new Bounds(0, 0, width, height)
            : new Bounds(0, top + SMALL_HEIGHT + GAP, width, bottom));
  }

  /** One thumb's buttons, at the left. The rest lie beside the first, or in a tall room above. */
  private static List<Bounds> group(int count, double width, double height) {
    List<Bounds> places = new ArrayList<>();
    double floor = height - MARGIN;
    double room = (width - GAP) / 2 - MARGIN;
    if (width > height) {
      double large = Math.min(Math.min(0.25 * height, 120), (room - 2 * GAP) / 2.5);
      double other = 0.72 * large;
      for (int i = 0; i < count; i++) {
        double left = i == 0 ? MARGIN : MARGIN + large + i * GAP + (i - 1) * other;
        double high = i == 0 ? large : Math.max(SMALL_HEIGHT, 0.6 * large);
        places.add(box(left, floor - high, i == 0 ? large : other, high));
      }
    } else {
      double whole = Math.min(room, WIDEST_GROUP);
      double large = Math.min(0.19 * height, 140);
      double other = 0.6 * large;
      for (int i = 0; i < count; i++) {
        double step = i == 0 ? 0 : (whole + GAP) / (count - 1);
        places.add(
            i == 0
                ? box(MARGIN, floor - large, whole, large)
                : box(MARGIN + (i - 1) * step, floor - large - GAP - other, step - GAP, other));
      }
    }
    return places;
  }

  static Bounds mirrored(Bounds box, double width) {
    return new Bounds(width - box.right(), box.top(), width - box.left(), box.bottom());
  }

  static Bounds box(double left, double top, double width, double height) {
    return new Bounds(left, top, left + width, top + height);
  }
}
