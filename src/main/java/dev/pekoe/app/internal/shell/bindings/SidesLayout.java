package dev.pekoe.app.internal.shell.bindings;

import static dev.pekoe.app.internal.shell.bindings.ThumbLayout.GAP;
import static dev.pekoe.app.internal.shell.bindings.ThumbLayout.MARGIN;
import static dev.pekoe.app.internal.shell.bindings.ThumbLayout.SMALL_HEIGHT;
import static dev.pekoe.app.internal.shell.bindings.ThumbLayout.SMALL_WIDTH;
import static dev.pekoe.app.internal.shell.bindings.ThumbLayout.box;

import dev.pekoe.collision.Bounds;
import dev.pekoe.input.TouchButtons;
import java.util.ArrayList;
import java.util.List;

/**
 * Where {@link TouchButtons} go when each side has a player of its own, or too many for the corner
 * of the picture, in CSS pixels. In a wide room each side is a column beside the picture. In a tall
 * one it is two rows below it.
 */
public final class SidesLayout {
  private static final int COLUMN_WIDTH = 70;
  private static final int TALLEST = 84;

  /** In a column, the first button is so many times as high as the others. */
  private static final double FIRST_SHARE = 1.4;

  /** In a tall room, so many buttons have the lower row. */
  private static final int LOWER_ROW = 2;

  private SidesLayout() {}

  /** The places are those of the left buttons, the right ones, Pause, and the small ones. */
  public static TouchLayout of(TouchButtons buttons, double width, double height) {
    boolean wide = width > height;
    List<Bounds> places = new ArrayList<>(side(buttons.left().size(), width, height));
    for (Bounds box : side(buttons.right().size(), width, height)) {
      places.add(ThumbLayout.mirrored(box, width));
    }
    double inset = COLUMN_WIDTH + 2 * GAP;
    double floor = side(LOWER_ROW + 1, width, height).get(LOWER_ROW).top() - GAP;
    Bounds picture =
        wide
            ? new Bounds(inset, 0, width - inset, height)
            : new Bounds(0, SMALL_HEIGHT + 2 * GAP, width, floor);
    for (int i = 1; i <= buttons.small().size() + 1; i++) {
      places.add(box(picture.right() - i * (SMALL_WIDTH + GAP), GAP, SMALL_WIDTH, SMALL_HEIGHT));
    }
    return new TouchLayout(places, picture);
  }

  /** The left side. Its first button has the corner. */
  private static List<Bounds> side(int count, double width, double height) {
    List<Bounds> places = new ArrayList<>();
    double floor = height - MARGIN;
    if (width > height) {
      double other = Math.min(TALLEST, (floor - count * GAP) / (count - 1 + FIRST_SHARE));
      for (int i = 0; i < count; i++) {
        double high = i == 0 ? FIRST_SHARE * other : other;
        places.add(box(GAP, floor - high, COLUMN_WIDTH, high));
        floor -= high + GAP;
      }
    } else {
      double lower = Math.min(TALLEST, 0.12 * height);
      double upper = Math.max(SMALL_HEIGHT, 0.7 * lower);
      addRow(places, Math.min(count, LOWER_ROW), width / 2, floor - lower, lower);
      addRow(places, count - LOWER_ROW, width / 2, floor - lower - GAP - upper, upper);
    }
    return places;
  }

  private static void addRow(List<Bounds> places, int count, double room, double top, double high) {
    for (int i = 0; i < count; i++) {
      double step = (room - GAP) / count;
      places.add(box(GAP + i * step, top, step - GAP / 2.0, high));
    }
  }
}
