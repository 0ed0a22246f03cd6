package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;

/** The actions. */
public final class Keys {
  public static final Action DRIVE =
      new Action("Drive", "ArrowRight", "KeyD").pad(Pad.A, Pad.RIGHT_TRIGGER);
  public static final Action BRAKE =
      new Action("Brake", "ArrowLeft", "KeyA").pad(Pad.X, Pad.LEFT_TRIGGER);
  public static final Action LEAN_BACK =
      new Action("Lean back", "ArrowUp", "KeyW").pad(Pad.STICK_LEFT, Pad.DPAD_LEFT);
  public static final Action LEAN_FORWARD =
      new Action("Lean forward", "ArrowDown", "KeyS").pad(Pad.STICK_RIGHT, Pad.DPAD_RIGHT);
  public static final Action REWIND = new Action("Rewind", "Space", "KeyZ").pad(Pad.B);
  public static final Action RETRY = new Action("Retry", "KeyR").pad(Pad.RIGHT_BUMPER);
  public static final Action MENU = new Action("Tracks", "KeyQ").pad(Pad.SELECT);

  private Keys() {}

  /** An action on the keys that it has for one seat of a race. */
  public static Action ofSeat(int seat, Action action, String left, String right) {
    String name = action.name() + ", player " + (seat + 1);
    return seat == 0 ? action.otherKeys(name, left) : action.otherHalf(name, right);
  }
}
