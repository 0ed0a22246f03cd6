package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.motion.Position;

/**
 * Where the bill and its parts go. It is one column beside the film, or on a tall screen two
 * columns under it. Places on the bill are in its own units, from its top left corner.
 *
 * @param screen what it is on
 * @param buttons how many it has
 * @param race whether it is a race's, on which Pause may lie over the top right corner
 */
record BillLayout(ScreenSize screen, int buttons, boolean race) {
  static final double COLUMN = 410;
  static final double PADDING = 34;
  static final double BUTTON_HEIGHT = 56;

  private static final double BUTTON_GAP = 10;
  private static final double BUTTON_STEP = BUTTON_HEIGHT + BUTTON_GAP;
  private static final double MARGIN = 35;

  /** The top of the first column, which is under the title. */
  private static final double HEAD = 80;

  /** The height of the sums, and of the verdict. */
  private static final double PART = 180;

  private boolean isUnder() {
    return Screen.isTall(screen);
  }

  double width() {
    return isUnder() ? 2 * COLUMN : COLUMN;
  }

  double height() {
    return foot() + 14 + BUTTON_STEP * (isUnder() ? Math.min(1, buttons) : buttons);
  }

  private double foot() {
    return HEAD + (isUnder() ? PART + 14 : 2 * PART - 12);
  }

  /** On a phone the touch controls are its buttons, which leaves room to enlarge it. */
  private double scale() {
    return isUnder() || buttons == 0 ? 1.1 : 1;
  }

  private Position corner() {
    double wide = scale() * width();
    return isUnder()
        ? new Position((screen.width() - wide) / 2, screen.height() - MARGIN - scale() * height())
        : new Position(screen.width() - MARGIN - wide, top());
  }

  private double top() {
    return race ? (screen.height() - scale() * height()) / 2 : buttons == 0 ? MARGIN / 2 : MARGIN;
  }

  /** The part of the screen, from its top left corner, that the bill leaves free. */
  ScreenSize roomForFilm() {
    return isUnder()
        ? new ScreenSize(screen.width(), corner().y() - 16)
        : new ScreenSize(corner().x(), screen.height());
  }

  /** Draws what follows in the bill's own units. */
  void enter(Graphics graphics) {
    graphics.translate(corner().x(), corner().y());
    graphics.scale(scale());
  }

  /** The top left corner of the first part or the second. */
  Position part(int index) {
    return isUnder() ? new Position(COLUMN * index, HEAD) : new Position(0, HEAD + PART * index);
  }

  double buttonWidth() {
    return isUnder()
        ? (width() - PADDING + BUTTON_GAP) / buttons - BUTTON_GAP
        : COLUMN - 2 * PADDING;
  }

  /** The middle of a button. */
  Position button(int index) {
    double y = foot() + BUTTON_HEIGHT / 2;
    return isUnder()
        ? new Position(
            width() / 2 + (index - (buttons - 1) / 2.0) * (buttonWidth() + BUTTON_GAP), y)
        : new Position(COLUMN / 2, y + BUTTON_STEP * index);
  }

  /** The button at a place on the screen, or -1. */
  int buttonAt(Position at) {
    double x = (at.x() - corner().x()) / scale();
    double y = (at.y() - corner().y()) / scale();
    for (int i = 0; i < buttons; i++) {
      if (Math.abs(x - button(i).x()) <= (buttonWidth() + BUTTON_GAP) / 2
          && Math.abs(y - button(i).y()) <= BUTTON_STEP / 2) {
        return i;
      }
    }
    return -1;
  }
}
