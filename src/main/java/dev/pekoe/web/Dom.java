package dev.pekoe.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Builds elements. Text only ever goes in as text, never as markup. */
final class Dom {
  private Dom() {}

  static HTMLElement byId(String id) {
    return HTMLDocument.current().getElementById(id);
  }

  static HTMLElement add(HTMLElement parent, String tag, String className) {
    HTMLElement element = HTMLDocument.current().createElement(tag);
    if (className.startsWith("#")) {
      element.setId(className.substring(1));
    } else if (!className.isEmpty()) {
      element.setClassName(className);
    }
    parent.appendChild(element);
    return element;
  }

  static HTMLElement add(HTMLElement parent, String tag, String className, String text) {
    HTMLElement element = add(parent, tag, className);
    element.setTextContent(text);
    return element;
  }

  /** A button that gives the keys back to the game after a click by mouse. */
  static HTMLElement button(HTMLElement parent, String text, Runnable action) {
    HTMLElement button = add(parent, "button", "", text);
    button.addEventListener(
        "click",
        (MouseEvent event) -> {
          if (event.getDetail() > 0) {
            button.blur();
          }
          action.run();
        });
    return button;
  }

  static HTMLCanvasElement canvas(int width, int height) {
    HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    canvas.setWidth(width);
    canvas.setHeight(height);
    return canvas;
  }

  static CanvasRenderingContext2D context(HTMLCanvasElement canvas) {
    return (CanvasRenderingContext2D) canvas.getContext("2d");
  }

  /** Focuses a screen's main button, which Enter also presses if nothing has the focus. */
  static void focusFirst(HTMLElement button) {
    button.setClassName("first");
    button.focus();
  }

  /** Focuses the element whose label starts with some text, if there is one. */
  @JSBody(
      params = {"parent", "start"},
      script =
          "var e = start && parent.querySelector('[aria-label^=\"' + CSS.escape(start) + '\"]'); if"
              + " (e) e.focus();")
  static native void focusLabelled(HTMLElement parent, String start);

  static void clear(HTMLElement element) {
    element.setTextContent("");
  }

  /** Leaves equal text alone, which spares the browser a layout. */
  @JSBody(
      params = {"element", "text"},
      script = "if (element.textContent !== text) element.textContent = text;")
  static native void setText(HTMLElement element, String text);

  @JSBody(params = "element", script = "return document.activeElement === element;")
  static native boolean hasFocus(HTMLElement element);

  /** Whether an event's target is, or is inside, something that a CSS selector matches. */
  @JSBody(
      params = {"event", "selector"},
      script = "return !!(event.target.closest && event.target.closest(selector));")
  static native boolean comesFrom(Event event, String selector);

  /** How far across an element an event was, from 0 to 1. */
  @JSBody(
      params = {"event", "element"},
      script =
          "var box = element.getBoundingClientRect(); return (event.clientX - box.left) /"
              + " box.width;")
  static native double shareAcross(MouseEvent event, HTMLElement element);

  @JSBody(
      params = {"event", "element"},
      script =
          "var box = element.getBoundingClientRect(); return (event.clientY - box.top) /"
              + " box.height;")
  static native double shareDown(MouseEvent event, HTMLElement element);
}
