package games.template;

import dev.pekoe.app.GameInfo;
import dev.pekoe.input.Action;

/** The actions. One player has both halves of the keyboard, and two have one half each. */
final class Keys {
  static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  static final Action UP = new Action("Up", "ArrowUp", "KeyW");
  static final Action DOWN = new Action("Down", "ArrowDown", "KeyS");
  static final Action TALK = new Action("Talk", "Space");

  private Keys() {}

  static GameInfo addTo(GameInfo info) {
    return info.control("Walk", UP, LEFT, DOWN, RIGHT)
        .control("Talk", TALK)
        .seatsLayout("Two players")
        .control(
            "Left player",
            UP.otherKeys("Player 1 up", "KeyW"),
            LEFT.otherKeys("Player 1 left", "KeyA"),
            DOWN.otherKeys("Player 1 down", "KeyS"),
            RIGHT.otherKeys("Player 1 right", "KeyD"))
        .control(
            "Right player",
            UP.otherHalf("Player 2 up", "ArrowUp"),
            LEFT.otherHalf("Player 2 left", "ArrowLeft"),
            DOWN.otherHalf("Player 2 down", "ArrowDown"),
            RIGHT.otherHalf("Player 2 right", "ArrowRight"))
        .control("Talk", TALK.otherKeys("Player 1 talk", "Space"));
  }
}
