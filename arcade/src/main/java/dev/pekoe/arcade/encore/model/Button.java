package dev.pekoe.arcade.encore.model;

import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.platformer.Intent;

/** What a take records. A set of buttons is an {@code int} with a {@link #bit} for each. */
public enum Button {
  LEFT(0.3),
  RIGHT(0.3),
  UP(0.5),
  DOWN(0.5),
  JUMP(0),
  DASH(0);

  /** How far a stick must lean. Up and down ask for more, so that a run is not taken for an aim. */
  private final double threshold;

  Button(double threshold) {
    this.threshold = threshold;
  }

  public Action action() {
    return switch (this) {
      case LEFT -> Keys.LEFT;
      case RIGHT -> Keys.RIGHT;
      case UP -> Keys.UP;
      case DOWN -> Keys.DOWN;
      case JUMP -> Keys.JUMP;
      case DASH -> Keys.DASH;
    };
  }

  public int bit() {
    return 1 << ordinal();
  }

  public boolean isIn(int buttons) {
    return (buttons & bit()) != 0;
  }

  /** The buttons that the player holds. */
  public static int heldIn(InputState input) {
    int buttons = 0;
    for (Button button : values()) {
      buttons |= input.strength(button.action()) > button.threshold ? button.bit() : 0;
    }
    return buttons;
  }

  /** What some buttons ask of a body. */
  public static Intent intentOf(int buttons) {
    return new Intent(
        (RIGHT.isIn(buttons) ? 1 : 0) - (LEFT.isIn(buttons) ? 1 : 0),
        (DOWN.isIn(buttons) ? 1 : 0) - (UP.isIn(buttons) ? 1 : 0),
        JUMP.isIn(buttons),
        DASH.isIn(buttons));
  }
}
