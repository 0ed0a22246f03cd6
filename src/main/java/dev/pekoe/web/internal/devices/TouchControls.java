package dev.pekoe.web.internal.devices;

import dev.pekoe.app.internal.bindings.Bindings;
import dev.pekoe.app.internal.bindings.Pads;
import dev.pekoe.app.internal.bindings.TouchPad;
import dev.pekoe.app.internal.flow.InputRouter;
import dev.pekoe.input.Pad;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the touch pad. Each part follows its own finger. */
public final class TouchControls {
  private final HTMLElement element;
  private final TouchPad pad;
  private final InputRouter router;
  private final Runnable pause;

  public TouchControls(HTMLElement parent, TouchPad pad, InputRouter router, Runnable pause) {
    element = Dom.add(parent, "section", "#touch");
    element.setAttribute("aria-label", "Touch controls");
    element.addEventListener("contextmenu", Event::preventDefault);
    this.pad = pad;
    this.router = router;
    this.pause = pause;
  }

  /** With null, shows nothing. */
  public void show(@Nullable Bindings bindings) {
    pad.releaseAll();
    Dom.clear(element);
    element.setHidden(bindings == null);
    if (bindings == null) {
      return;
    }
    addPause();
    if (bindings.info.width() > 1.2 * bindings.info.height()) {
      Dom.add(element, "p", "turn", "↻ Turn your phone for a larger picture");
    }
    HTMLElement buttons = Dom.add(element, "div", "buttons");
    HTMLElement aside = Dom.add(element, "div", "buttons aside");
    TouchPad.buttons(bindings)
        .forEach(
            action ->
                follow(
                    Dom.add(
                        TouchPad.isAside(action) ? aside : buttons, "button", "", action.name()),
                    event -> pad.hold(action, event != null)));
    List<List<Pad>> sticks = TouchPad.sticks(bindings);
    sticks.forEach(this::addStick);
    element.setClassName(sticks.contains(Pads.RIGHT_STICK) ? "two" : "");
  }

  /** A browser sends no click while another finger is down, so a lifted finger counts as one. */
  private void addPause() {
    HTMLElement button = Dom.button(element, "II", pause);
    button.setClassName("pause");
    button.setAttribute("aria-label", "Pause");
    button.addEventListener("touchend", Event::preventDefault);
    button.addEventListener(
        "pointerup",
        event -> {
          if (Dom.isTouch(event)) {
            pause.run();
          }
        });
  }

  private void addStick(List<Pad> ways) {
    HTMLElement stick =
        Dom.add(element, "div", ways.equals(Pads.RIGHT_STICK) ? "stick right" : "stick left");
    HTMLElement knob = Dom.add(stick, "div", "");
    follow(
        stick,
        event -> {
          // Full strength comes at two thirds of the way to the rim, which is a thumb's easy reach.
          double x = event == null ? 0 : 3 * (Dom.shareAcross(event, stick) - 0.5);
          double y = event == null ? 0 : 3 * (Dom.shareDown(event, stick) - 0.5);
          double percent = 70 / Math.max(1, Maths.length(x, y));
          knob.getStyle()
              .setProperty(
                  "translate", Maths.round(x * percent) + "% " + Maths.round(y * percent) + "%");
          pad.push(ways, x, y);
        });
  }

  /** Tells where the finger on a part is, even once it has slid off, and null when it lifts. */
  private void follow(HTMLElement part, Consumer<@Nullable MouseEvent> finger) {
    for (String type : List.of("pointerdown", "pointermove", "pointerup", "pointercancel")) {
      part.addEventListener(
          type,
          (MouseEvent event) -> {
            if (type.equals("pointerdown")) {
              router.touchDown();
            }
            finger.accept(event.getButtons() == 0 || type.equals("pointercancel") ? null : event);
            router.update();
          });
    }
  }
}
