package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.flow.CardGuard;
import dev.pekoe.app.internal.shell.flow.ClickGuard;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells the guard of every click and touch, and keeps from the card those that it turns down. */
public final class CardClicks {
  private final HTMLElement element;
  private final CardGuard guard;

  /** Whether the guard has judged the coming click. A screen reader's has no press to judge. */
  private boolean judged;

  private boolean waiting;

  /** The button under a finger that came down beside another, for which no browser clicks. */
  private @Nullable HTMLElement underSecondFinger;

  public CardClicks(ScreenLayer layer, CardGuard guard) {
    element = layer.element;
    this.guard = guard;
    Window window = Window.current();
    window.addEventListener("pointerdown", (MouseEvent event) -> down(event), true);
    for (String type : List.of("pointerup", "pointercancel")) {
      window.addEventListener(type, (MouseEvent event) -> up(event), true);
    }
    // These two move the focus and drag sliders, before any click.
    for (String type : List.of("mousedown", "touchstart")) {
      element.addEventListener(type, this::stopUnlessCounted, true);
    }
    element.addEventListener("click", (MouseEvent event) -> click(event), true);
  }

  /** Call it on every frame. The card's buttons are dim for as long as a press may be ignored. */
  public void refresh() {
    if (waiting != guard.clicks.isWaiting()) {
      waiting = !waiting;
      element.setClassName(waiting ? "screen waiting" : "screen");
    }
  }

  private void down(MouseEvent event) {
    judged = event.getButton() == 0;
    boolean answers =
        judged
            && guard.clicks.down(
                idOf(event),
                Dom.isTouch(event),
                event.getClientX(),
                event.getClientY(),
                targetOf(event));
    underSecondFinger = answers && isSecondFinger(event) ? buttonAt(event) : null;
  }

  private static ClickGuard.Target targetOf(Event event) {
    if (Dom.comesFrom(event, ".screen")) {
      return ClickGuard.Target.CARD;
    } else if (Dom.comesFrom(event, "#touch")) {
      return ClickGuard.Target.TOUCH_CONTROLS;
    }
    return Dom.comesFrom(event, "#stage") ? ClickGuard.Target.PICTURE : ClickGuard.Target.OTHER;
  }

  private void up(MouseEvent event) {
    guard.clicks.up(idOf(event));
    HTMLElement button = underSecondFinger;
    if (button != null && isSecondFinger(event)) {
      underSecondFinger = null;
      if (event.getType().equals("pointerup") && button == buttonAt(event)) {
        button.click();
      }
    }
  }

  private void click(MouseEvent event) {
    // A key or a gamepad makes a click too, with no count.
    if (event.getDetail() > 0) {
      if (!stopUnlessCounted(event) && Dom.comesFrom(event, "#name")) {
        guard.allowTyping();
      }
      judged = false;
    }
  }

  private boolean stopUnlessCounted(Event event) {
    boolean stopped = judged && !guard.clicks.counts();
    if (stopped) {
      event.preventDefault();
      event.stopPropagation();
    }
    return stopped;
  }

  @JSBody(params = "event", script = "return event.pointerId;")
  private static native int idOf(Event event);

  @JSBody(params = "event", script = "return event.pointerType === 'touch' && !event.isPrimary;")
  private static native boolean isSecondFinger(Event event);

  @JSBody(
      params = "event",
      script =
          "var hit = document.elementFromPoint(event.clientX, event.clientY);"
              + " return hit && hit.closest('button');")
  private static native @Nullable HTMLElement buttonAt(MouseEvent event);
}
