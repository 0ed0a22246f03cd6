package dev.pekoe.web.internal.dom;

import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Messages at the top of the page, which stop nothing. */
public final class Notices {
  private static final int SHOWN_MS = 12_000;

  private final HTMLElement element =
      Dom.add(HTMLDocument.current().getBody(), "aside", "#notices");

  public Notices() {
    element.setAttribute("aria-label", "Notices");
    element.setAttribute("aria-live", "assertive");
  }

  public void show(String text) {
    HTMLElement notice = Dom.add(element, "p", "", text);
    Browser.after(SHOWN_MS, notice::delete);
  }

  /** Shows a message until the player acts on it. Returns the place of its text. */
  public HTMLElement offer(String label, Runnable action, Runnable closed) {
    HTMLElement notice = Dom.add(element, "p", "");
    HTMLElement text = Dom.add(notice, "span", "");
    Dom.button(notice, label, action);
    Dom.button(notice, "Dismiss", () -> {});
    notice.addEventListener(
        "click",
        event -> {
          if (Dom.comesFrom(event, "button")) {
            notice.delete();
            closed.run();
          }
        });
    return text;
  }
}
