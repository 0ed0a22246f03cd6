package dev.pekoe.web;

import dev.pekoe.app.internal.Bindings;
import dev.pekoe.input.Action;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * Sorts key events between the browser, the page and the game. Keys count by position, so WASD is
 * one shape on any layout.
 */
final class Keyboard {
  private Keyboard() {}

  static void listen(Shell shell, Devices devices) {
    Window.current()
        .addEventListener("keydown", (KeyboardEvent event) -> press(shell, devices, event));
    Window.current()
        .addEventListener("keyup", (KeyboardEvent event) -> release(devices, event.getCode()));
  }

  private static void press(Shell shell, Devices devices, KeyboardEvent event) {
    String code = event.getCode();
    if (belongsToBrowser(event)) {
      return;
    }
    // A phone's own keyboard must not take the touch controls away.
    boolean typing = Dom.comesFrom(event, "input:not([type=range])");
    if (!typing) {
      devices.use(Devices.Kind.KEYBOARD);
    }
    Play play = shell.playerSession() == null ? null : shell.play();
    boolean bound = play != null && isBound(play.bindings, code);
    if (shell.screens.handleKey(code, event.isRepeat(), typing)
        || (!typing && (!bound || code.equals("Escape")) && handleOwn(shell, event))) {
      event.preventDefault();
    } else if (play != null) {
      if (bound || code.equals("Space") || code.startsWith("Arrow")) {
        event.preventDefault();
      }
      if (!event.isRepeat()) {
        play.session.controls().pressAnyKey();
      }
      if (!devices.keysDown.contains(code)) {
        devices.keysDown.add(code);
        devices.update();
      }
    }
  }

  /** Handles the keys of the page itself, and returns whether this was one. */
  private static boolean handleOwn(Shell shell, KeyboardEvent event) {
    // M and P are named by their letters, so they follow the layout where it has Latin ones.
    String key = event.getKey();
    char letter = key.length() == 1 ? (char) (key.charAt(0) | ' ') : ' ';
    Runnable action =
        switch (letter >= 'a' && letter <= 'z' ? "Key" + (char) (letter - ' ') : event.getCode()) {
          case "Escape", "KeyP" -> shell::togglePause;
          case "KeyM" -> shell::toggleMute;
          case "Backquote" -> shell::toggleInspector;
          default -> null;
        };
    if (action != null && !event.isRepeat()) {
      action.run();
    }
    return action != null;
  }

  private static void release(Devices devices, String code) {
    // macOS sends no release for keys that come up while Command is down.
    if (code.startsWith("Meta")) {
      devices.keysDown.clear();
    }
    devices.keysDown.remove(code);
    devices.update();
  }

  private static boolean belongsToBrowser(KeyboardEvent event) {
    String code = event.getCode();
    boolean clicks = code.equals("Space") || code.endsWith("Enter");
    return event.isCtrlKey()
        || event.isMetaKey()
        || event.isAltKey()
        || code.equals("Tab")
        || (code.startsWith("F") && code.length() <= 3)
        || (Dom.comesFrom(event, "input, select, textarea, [contenteditable]")
            && !Dom.comesFrom(event, ".screen"))
        || (clicks
            && Dom.comesFrom(
                event, "#widgets button, #hints button, #notices button, .tool button"));
  }

  private static boolean isBound(Bindings bindings, String code) {
    for (Action action : bindings.actions) {
      if (bindings.keys(action).contains(code)) {
        return true;
      }
    }
    return false;
  }
}
