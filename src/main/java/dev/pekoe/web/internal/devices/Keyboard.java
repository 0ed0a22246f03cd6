package dev.pekoe.web.internal.devices;

import dev.pekoe.app.internal.shell.flow.CardGuard;
import dev.pekoe.app.internal.shell.flow.InputRouter;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * Passes on the keys that are not the browser's own. They count by position, so WASD is one shape.
 */
public final class Keyboard {
  private Keyboard() {}

  public static void listen(InputRouter router, CardGuard guard) {
    Window.current()
        .addEventListener(
            "keydown",
            (KeyboardEvent event) -> {
              if (event.getCode().equals("Tab")) {
                guard.lift();
              } else if (!belongsToBrowser(event)
                  && router.keyDown(event.getCode(), event.getKey(), event.isRepeat())) {
                event.preventDefault();
              }
            });
    Window.current()
        .addEventListener("keyup", (KeyboardEvent event) -> router.keyUp(event.getCode()));
  }

  private static boolean belongsToBrowser(KeyboardEvent event) {
    String code = event.getCode();
    boolean clicks = code.equals("Space") || code.endsWith("Enter");
    return event.isCtrlKey()
        || event.isMetaKey()
        || event.isAltKey()
        || (code.startsWith("F") && code.length() <= 3)
        || (Dom.comesFrom(event, "input, select, textarea, [contenteditable]")
            && !Dom.comesFrom(event, ".screen"))
        || (Dom.comesFrom(event, ".paste")
            && !List.of("Escape", "ArrowUp", "ArrowDown").contains(code))
        || (clicks
            && Dom.comesFrom(
                event,
                "#widgets button, #hints button, #notices button, #viewer button, .tool button"));
  }
}
