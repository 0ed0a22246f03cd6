package dev.pekoe.web;

import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Pads;
import dev.pekoe.app.internal.Settings;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.input.Prompts;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Merges the keyboard, the gamepads and the touch controls into a game's actions, and names their
 * inputs for prompts.
 */
final class Devices implements Prompts {
  enum Kind {
    KEYBOARD,
    GAMEPAD,
    TOUCH
  }

  final KeyLabels keyLabels;
  final List<String> keysDown = new ArrayList<>();
  final Gamepads gamepads;
  final TouchControls touch;
  private final Shell shell;
  private Kind lastUsed;

  Devices(Shell shell, HTMLElement parent) {
    this.shell = shell;
    keyLabels = new KeyLabels(shell::showControls);
    gamepads = new Gamepads(shell, this);
    touch = new TouchControls(parent, shell, this);
    lastUsed = Browser.matches("(pointer: coarse)") ? Kind.TOUCH : Kind.KEYBOARD;
    Keyboard.listen(shell, this);
    Window.current()
        .addEventListener(
            "pointerdown",
            event -> {
              // In another site's frame, keys arrive only once the frame has the focus.
              Window.current().focus();
              if (isTouch(event)) {
                use(Kind.TOUCH);
              }
            });
  }

  Kind lastUsed() {
    return lastUsed;
  }

  void use(Kind kind) {
    if (kind != lastUsed) {
      lastUsed = kind;
      shell.showControls();
    }
  }

  void releaseAll() {
    keysDown.clear();
    touch.releaseAll();
    update();
  }

  /** Passes the state of every device on to the game. */
  void update() {
    Play play = shell.play();
    if (play == null) {
      return;
    }
    for (Action action : play.bindings.actions) {
      double strength = 0;
      for (String key : play.bindings.keys(action)) {
        strength = keysDown.contains(key) ? 1 : strength;
      }
      for (Pad input : play.bindings.pad(action)) {
        strength = Math.max(strength, gamepads.level(action.isSecondPlayer() ? 1 : 0, input));
      }
      strength = Math.max(strength, touch.level(action, play.bindings));
      if (action.isAutoFire() && shell.settings.isOn(Settings.Setting.AUTO_FIRE)) {
        // Holding the action stops it, since a game may reward a pause.
        strength = strength > 0 ? 0 : 1;
      }
      play.session.controls().push(action, shell.playerSession() == null ? 0 : strength);
    }
  }

  @Override
  public String label(Action... actions) {
    Play play = shell.play();
    return play == null ? "" : String.join(" ", labels(play.bindings, List.of(actions), 0));
  }

  /**
   * The names of some actions' first or second inputs on the device in use. The ways of one stick
   * share a name.
   */
  List<String> labels(Bindings bindings, List<Action> actions, int choice) {
    List<String> labels = new ArrayList<>();
    for (Action action : actions) {
      String label =
          bindings.actions.contains(action)
              ? label(bindings, action, choice, actions.size() > 1)
              : "";
      if (!label.isEmpty() && !labels.contains(label)) {
        labels.add(label);
      }
    }
    return labels;
  }

  private String label(Bindings bindings, Action action, int choice, boolean grouped) {
    if (lastUsed == Kind.KEYBOARD) {
      return choice < bindings.keys(action).size()
          ? keyLabels.of(bindings.keys(action).get(choice))
          : "";
    } else if (lastUsed == Kind.TOUCH) {
      return choice == 0 ? TouchControls.label(action, bindings) : "";
    } else if (choice >= bindings.pad(action).size()) {
      return "";
    }
    Pad input = bindings.pad(action).get(choice);
    return (action.isSecondPlayer() ? "Pad 2 " : "")
        + input
            .label()
            .substring(0, input.label().length() - (grouped && Pads.isWay(input) ? 2 : 0));
  }

  @JSBody(params = "event", script = "return event.pointerType === 'touch';")
  private static native boolean isTouch(Event event);
}
