package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;

/** Turns pointer events on the canvas into input, in world units. */
final class Mouse {
  private static final double PIXELS_PER_NOTCH = 100;
  private static final double LINES_PER_NOTCH = 3;

  private Mouse() {}

  static void listen(Shell shell, Stage stage) {
    stage.canvas.addEventListener("pointermove", (MouseEvent event) -> point(shell, stage, event));
    stage.canvas.addEventListener(
        "pointerdown",
        (MouseEvent event) -> {
          if (event.getButton() == 0 && !shell.inspector.pick(event)) {
            Controls controls = point(shell, stage, event);
            if (controls != null) {
              controls.holdPointer(true);
              controls.pressAnyKey();
            }
          }
        });
    stage.canvas.addEventListener(
        "wheel",
        (WheelEvent event) -> {
          // With Ctrl, the wheel is the browser's zoom.
          Controls controls = event.getCtrlKey() ? null : point(shell, stage, event);
          if (controls != null) {
            double notches =
                event.getDeltaY()
                    / (event.getDeltaMode() == 0 ? PIXELS_PER_NOTCH : LINES_PER_NOTCH);
            controls.turnWheel(Maths.clamp(notches, -3, 3));
            event.preventDefault();
          }
        });
    for (String type : List.of("pointerup", "pointercancel", "blur")) {
      Window.current().addEventListener(type, event -> release(shell.session()));
    }
  }

  private static @Nullable Controls point(Shell shell, Stage stage, MouseEvent event) {
    Session session = shell.playerSession();
    if (session == null) {
      return null;
    }
    session
        .controls()
        .point(stage.worldX(event, session.camera()), stage.worldY(event, session.camera()));
    return session.controls();
  }

  private static void release(@Nullable Session session) {
    if (session != null) {
      session.controls().holdPointer(false);
    }
  }
}
