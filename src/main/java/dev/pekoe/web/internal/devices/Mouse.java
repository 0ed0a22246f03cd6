package dev.pekoe.web.internal.devices;

import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.flow.InputRouter;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Passes on the pointer's events on the canvas. */
public final class Mouse {
  private static final double PIXELS_PER_NOTCH = 100;
  private static final double LINES_PER_NOTCH = 3;

  /** Gets the first look at a click, by its shares of the way across and down the canvas. */
  public interface Picker {
    /** Returns whether it used the click up. */
    boolean pick(double across, double down);
  }

  private Mouse() {}

  public static void listen(
      HTMLElement canvas, InputRouter router, Devices devices, Picker picker) {
    Consumer<MouseEvent> point =
        event -> router.point(Dom.shareAcross(event, canvas), Dom.shareDown(event, canvas));
    canvas.addEventListener("pointermove", (MouseEvent event) -> point.accept(event));
    Window.current()
        .addEventListener(
            "pointermove",
            (MouseEvent event) ->
                router.hover(Dom.shareAcross(event, canvas), Dom.shareDown(event, canvas)));
    canvas.addEventListener(
        "pointerdown",
        (MouseEvent event) -> {
          if (event.getButton() == 0
              && !picker.pick(Dom.shareAcross(event, canvas), Dom.shareDown(event, canvas))) {
            point.accept(event);
            router.pointerDown();
          }
        });
    canvas.addEventListener(
        "wheel",
        (WheelEvent event) -> {
          double notches =
              event.getDeltaY() / (event.getDeltaMode() == 0 ? PIXELS_PER_NOTCH : LINES_PER_NOTCH);
          point.accept(event);
          // With Ctrl, the wheel is the browser's zoom.
          if (!event.getCtrlKey() && router.turnWheel(Maths.clamp(notches, -3, 3))) {
            event.preventDefault();
          }
        });
    new MouseButtons(router).listen();
    for (String type : List.of("pointerup", "pointercancel", "blur")) {
      Dom.on(Window.current(), type, router::pointerUp);
    }
    Window.current()
        .addEventListener(
            "pointerdown",
            event -> {
              // In another site's frame, keys arrive only once the frame has the focus.
              Window.current().focus();
              if (Dom.isTouch(event)) {
                devices.use(Devices.Kind.TOUCH);
              }
            });
  }
}
