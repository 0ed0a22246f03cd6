package dev.pekoe.arcade.encore.model;

import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;

/** The actions. */
public final class Keys {
  public static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  public static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  public static final Action UP = new Action("Up", "ArrowUp", "KeyW");
  public static final Action DOWN = new Action("Down", "ArrowDown", "KeyS");
  public static final Action JUMP = new Action("Jump", "Space", "KeyZ").pad(Pad.A);
  public static final Action DASH =
      new Action("Dash", "KeyX", "KeyK").pad(Pad.X, Pad.RIGHT_TRIGGER);
  public static final Action ENCORE = new Action("Encore", "KeyC", "KeyE").pad(Pad.Y);
  public static final Action UNDO = new Action("Undo", "KeyV", "KeyU").pad(Pad.LEFT_BUMPER);
  public static final Action RETRY = new Action("Retry", "KeyR").pad(Pad.RIGHT_BUMPER);
  public static final Action MENU = new Action("Menu", "KeyQ").pad(Pad.SELECT);
  public static final Action LOOK =
      new Action("Look", "KeyL", "KeyF").pad(Pad.RIGHT_CLICK, Pad.LEFT_TRIGGER);

  private Keys() {}
}
