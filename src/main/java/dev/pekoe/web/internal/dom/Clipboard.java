package dev.pekoe.web.internal.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Copies text for the player. */
public final class Clipboard {
  private Clipboard() {}

  /** Says in a note that it is done. Where a frame forbids it, the note shows the text to copy. */
  public static void copy(String text, HTMLElement note, String done) {
    Browser.await(
        write(text),
        nothing -> note.setTextContent(done),
        cause -> {
          note.setTextContent("This page may not copy for you. Copy it from here: ");
          HTMLInputElement field = (HTMLInputElement) Dom.add(note, "input", "");
          field.setAttribute("aria-label", "Text to copy");
          field.setReadOnly(true);
          field.setValue(text);
          field.focus();
          field.select();
        });
  }

  @JSBody(
      params = "text",
      script =
          "return Promise.resolve().then(function () { return navigator.clipboard.writeText(text);"
              + " });")
  private static native JSObject write(String text);
}
