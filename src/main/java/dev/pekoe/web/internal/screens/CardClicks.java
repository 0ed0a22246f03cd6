package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.bindings.Devices;
import dev.pekoe.app.internal.flow.CardGuard;
import dev.pekoe.web.internal.dom.Dom;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Lets a click or a touch through to a card only when its guard says that it is no part of play.
 */
public final class CardClicks {
  private CardClicks() {}

  public static void listen(
      ScreenLayer layer, CardGuard guard, Devices devices, Predicate<MouseEvent> onTouchControls) {
    layer.element.addEventListener(
        "click",
        (MouseEvent event) -> {
          HTMLElement confirm = layer.element.querySelector(".confirm");
          // A key or a gamepad makes a click too, with no count.
          if (event.getDetail() == 0) {
            return;
          }
          boolean byTouch = devices.lastUsed() == Devices.Kind.TOUCH;
          CardGuard.Click verdict = guard.click(byTouch, byTouch && onTouchControls.test(event));
          if (verdict != CardGuard.Click.IGNORED && Dom.comesFrom(event, ".confirm, #name")) {
            guard.allowTyping();
          } else if (verdict != CardGuard.Click.COUNTS) {
            event.stopPropagation();
            if (confirm != null) {
              confirm.delete();
            }
            if (verdict == CardGuard.Click.NEEDS_CONFIRMING && Dom.comesFrom(event, "button")) {
              offerConfirm(layer, buttonOf(event), Dom.shareDown(event, layer.element) > 0.5);
            }
          }
        },
        true);
  }

  /** It goes to the far edge of the page, where clicks that go on as before do not land. */
  private static void offerConfirm(ScreenLayer layer, HTMLElement chosen, boolean atTop) {
    chosen.focus();
    Dom.button(layer.element, "Confirm", chosen::click)
        .setClassName(atTop ? "confirm top" : "confirm");
  }

  @JSBody(params = "event", script = "return event.target.closest('button');")
  private static native HTMLElement buttonOf(MouseEvent event);
}
