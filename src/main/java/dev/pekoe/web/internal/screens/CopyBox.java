package dev.pekoe.web.internal.screens;

import dev.pekoe.web.internal.dom.Clipboard;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** A short text with a button that copies it. */
final class CopyBox {
  private CopyBox() {}

  static void add(HTMLElement card, String text, String label) {
    HTMLElement box = Dom.add(card, "div", "copy");
    Dom.add(box, "p", "", text);
    HTMLElement answer = Dom.add(card, "p", "note hint");
    answer.setAttribute("role", "status");
    Dom.button(box, label, () -> Clipboard.copy(text, answer, "Copied."));
  }
}
