package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.input.Action;
import java.util.HashSet;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Turns key events into actions. Keys count by position, so WASD is one shape on any layout. */
final class Keyboard {
  private final Shell shell;
  private final Set<String> down = new HashSet<>();

  Keyboard(Shell shell) {
    this.shell = shell;
    Window.current().addEventListener("keydown", (KeyboardEvent event) -> press(event));
    Window.current().addEventListener("keyup", (KeyboardEvent event) -> release(event.getCode()));
    // The key's release would go to another window.
    Window.current().addEventListener("blur", event -> releaseAll());
  }

  void releaseAll() {
    down.clear();
    update();
  }

  private void press(KeyboardEvent event) {
    if (belongsToBrowser(event)) {
      return;
    }
    String code = event.getCode();
    Session session = shell.playerSession();
    boolean bound = session != null && isBound(session, code);
    if ((!bound || code.equals("Escape")) && shell.handleKey(event)) {
      event.preventDefault();
    } else if (session != null) {
      if (bound || code.equals("Space") || code.startsWith("Arrow")) {
        event.preventDefault();
      }
      if (!event.isRepeat()) {
        session.controls().pressAnyKey();
        down.add(code);
        update();
      }
    }
  }

  private void release(String code) {
    // macOS sends no release for keys that come up while Command is down.
    if (code.startsWith("Meta")) {
      down.clear();
    }
    down.remove(code);
    update();
  }

  private static boolean belongsToBrowser(KeyboardEvent event) {
    String code = event.getCode();
    boolean clicks = code.equals("Space") || code.endsWith("Enter");
    return event.isCtrlKey()
        || event.isMetaKey()
        || event.isAltKey()
        || code.equals("Tab")
        || (code.startsWith("F") && code.length() <= 3)
        || Dom.comesFrom(event, "input, select, textarea, [contenteditable]")
        || (clicks && Dom.comesFrom(event, "#widgets button, .tool button"));
  }

  private static boolean isBound(Session session, String code) {
    for (Action action : session.info().actions()) {
      if (action.keys().contains(code)) {
        return true;
      }
    }
    return false;
  }

  private void update() {
    Session session = shell.session();
    if (session != null) {
      for (Action action : session.info().actions()) {
        boolean held = false;
        for (String key : action.keys()) {
          held |= down.contains(key);
        }
        session.controls().hold(action, held);
      }
    }
  }
}
