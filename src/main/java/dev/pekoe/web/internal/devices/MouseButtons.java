package dev.pekoe.web.internal.devices;

import dev.pekoe.app.internal.shell.flow.InputRouter;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;

/**
 * Passes on the mouse's buttons as keys. It hears mouse events, since pointer events tell only of
 * the first button that goes down and the last that comes up.
 */
final class MouseButtons {
  /** By {@code MouseEvent.button}. */
  private static final List<String> CODES = List.of("MouseLeft", "MouseMiddle", "MouseRight");

  private final InputRouter router;
  private boolean lastWasUsed;

  MouseButtons(InputRouter router) {
    this.router = router;
  }

  void listen() {
    Window.current().addEventListener("mousedown", (MouseEvent event) -> down(event));
    Window.current().addEventListener("mouseup", (MouseEvent event) -> up(event));
    Window.current()
        .addEventListener(
            "contextmenu",
            event -> {
              if (lastWasUsed) {
                event.preventDefault();
              }
            });
  }

  private void down(MouseEvent event) {
    // A card's own buttons are for clicking, and so are those beside the game.
    boolean isInput =
        Dom.comesFrom(event, "#stage canvas, .screen") && !Dom.comesFrom(event, "button");
    lastWasUsed = isInput && event.getButton() < CODES.size() && router.buttonDown(codeOf(event));
    if (lastWasUsed) {
      // Otherwise the middle button would start to scroll.
      event.preventDefault();
    }
  }

  private void up(MouseEvent event) {
    if (event.getButton() < CODES.size()) {
      router.keyUp(codeOf(event));
    }
  }

  private static String codeOf(MouseEvent event) {
    return CODES.get(event.getButton());
  }
}
