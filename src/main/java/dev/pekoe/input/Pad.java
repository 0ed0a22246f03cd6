package dev.pekoe.input;

/**
 * The inputs of a standard gamepad, with the buttons in the order of the W3C's standard mapping.
 * The touch controls use these inputs too.
 */
public enum Pad {
  /** The bottom face button. */
  A("A"),
  /** The right face button. */
  B("B"),
  /** The left face button. */
  X("X"),
  /** The top face button. */
  Y("Y"),
  /** The left shoulder button. */
  LEFT_BUMPER("LB"),
  /** The right shoulder button. */
  RIGHT_BUMPER("RB"),
  /** The left trigger, which is analogue. */
  LEFT_TRIGGER("LT"),
  /** The right trigger, which is analogue. */
  RIGHT_TRIGGER("RT"),
  /** The left one of the two centre buttons. */
  SELECT("Select"),
  /** The right one of the two centre buttons. It always pauses the game. */
  START("Start"),
  /** Pressing the left stick in. */
  LEFT_CLICK("L3"),
  /** Pressing the right stick in. */
  RIGHT_CLICK("R3"),
  /** Up on the D-pad. */
  DPAD_UP("D-pad ↑"),
  /** Down on the D-pad. */
  DPAD_DOWN("D-pad ↓"),
  /** Left on the D-pad. */
  DPAD_LEFT("D-pad ←"),
  /** Right on the D-pad. */
  DPAD_RIGHT("D-pad →"),
  /** The left stick, pushed up. */
  STICK_UP("Left stick ↑"),
  /** The left stick, pushed down. */
  STICK_DOWN("Left stick ↓"),
  /** The left stick, pushed left. */
  STICK_LEFT("Left stick ←"),
  /** The left stick, pushed right. */
  STICK_RIGHT("Left stick →"),
  /** The right stick, pushed up. */
  AIM_UP("Right stick ↑"),
  /** The right stick, pushed down. */
  AIM_DOWN("Right stick ↓"),
  /** The right stick, pushed left. */
  AIM_LEFT("Right stick ←"),
  /** The right stick, pushed right. */
  AIM_RIGHT("Right stick →");

  private final String label;

  Pad(String label) {
    this.label = label;
  }

  /** The name that the player sees. */
  public String label() {
    return label;
  }
}
