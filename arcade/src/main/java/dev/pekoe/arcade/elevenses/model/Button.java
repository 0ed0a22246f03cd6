package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.input.Action;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputState;

/** The actions that drive, as bits of one number. Each is on or off, which keeps links short. */
public enum Button {
  DRIVE,
  BRAKE,
  LEAN_BACK,
  LEAN_FORWARD,
  REWIND;

  /** How far a stick or a trigger must be pushed. */
  private static final double THRESHOLD = 0.25;

  public int bit() {
    return 1 << ordinal();
  }

  public boolean isIn(int buttons) {
    return (buttons & bit()) != 0;
  }

  public Action action() {
    return switch (this) {
      case DRIVE -> Keys.DRIVE;
      case BRAKE -> Keys.BRAKE;
      case LEAN_BACK -> Keys.LEAN_BACK;
      case LEAN_FORWARD -> Keys.LEAN_FORWARD;
      case REWIND -> Keys.REWIND;
    };
  }

  /** Its action on the keys that it has for one seat of a race. */
  public Action actionOf(int seat) {
    return switch (this) {
      case DRIVE -> Keys.ofSeat(seat, action(), "KeyD", "ArrowRight");
      case BRAKE -> Keys.ofSeat(seat, action(), "KeyA", "ArrowLeft");
      case LEAN_BACK -> Keys.ofSeat(seat, action(), "KeyW", "ArrowUp");
      case LEAN_FORWARD -> Keys.ofSeat(seat, action(), "KeyS", "ArrowDown");
      case REWIND -> Keys.ofSeat(seat, action(), "KeyE", "Slash");
    };
  }

  /** Those that a seat holds, or has tapped within this tick. */
  public static int read(InputState input) {
    int buttons = 0;
    for (Button button : values()) {
      double strength = input.strength(button.action());
      boolean tapped = strength == 0 && input.pressed(button.action());
      buttons |= strength >= THRESHOLD || tapped ? button.bit() : 0;
    }
    return buttons;
  }

  public static void hold(Controls controls, int buttons) {
    for (Button button : values()) {
      controls.hold(button.action(), button.isIn(buttons));
    }
  }
}
