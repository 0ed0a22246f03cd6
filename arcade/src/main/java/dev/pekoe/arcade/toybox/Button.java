package dev.pekoe.arcade.toybox;

import org.jspecify.annotations.Nullable;

/** The toolbar, which lies along the floor. The tools come first. */
enum Button {
  GRAB("Grab", 372, 104),
  BLOCK("Block", 484, 104),
  BALL("Ball", 596, 104),
  DOLL("Doll", 708, 104),
  BOMB("Bomb", 820, 104),
  PREVIOUS("Previous", 50, 76),
  NEXT("Next", 254, 76),
  REWIND("Rewind", 1000, 184),
  TIDY("Tidy", 1186, 164);

  static final double Y = 683;
  static final double HEIGHT = 60;

  private static final int TOOLS = 5;

  final String label;
  final double x;
  final double width;

  Button(String label, double x, double width) {
    this.label = label;
    this.x = x;
    this.width = width;
  }

  /** The button that a press on the floor is meant for. A finger may miss it a little. */
  static @Nullable Button at(double x, double y) {
    for (Button button : values()) {
      if (y > Framing.FLOOR + 4
          && Math.abs(x - button.x) <= button.width / 2 + 12 - (button.isTool() ? 8 : 0)) {
        return button;
      }
    }
    return null;
  }

  boolean isTool() {
    return ordinal() < TOOLS;
  }

  Button nextTool() {
    return values()[(ordinal() + 1) % TOOLS];
  }
}
