package dev.pekoe.web.internal.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Builds elements. Text only ever goes in as text, never as markup. */
public final class Dom {
  private Dom() {}

  public static HTMLElement byId(String id) {
    return HTMLDocument.current().getElementById(id);
  }

  public static HTMLElement add(HTMLElement parent, String tag, String className) {
    HTMLElement element = HTMLDocument.current().createElement(tag);
    if (className.startsWith("#")) {
      element.setId(className.substring(1));
    } else if (!className.isEmpty()) {
      element.setClassName(className);
    }
    parent.appendChild(element);
    return element;
  }

  public static HTMLElement add(HTMLElement parent, String tag, String className, String text) {
    HTMLElement element = add(parent, tag, className);
    element.setTextContent(text);
    return element;
  }

  /** For a listener that needs no event. Each that does is a class of its own in the download. */
  public static void on(EventTarget target, String type, Runnable action) {
    target.addEventListener(type, event -> action.run());
  }

  /** A button that gives the keys back to the game after a click by mouse. */
  public static HTMLElement button(HTMLElement parent, String text, Runnable action) {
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

  public static HTMLCanvasElement canvas(int width, int height) {
    HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    canvas.setWidth(width);
    canvas.setHeight(height);
    return canvas;
  }

  public static CanvasRenderingContext2D context(HTMLCanvasElement canvas) {
    return (CanvasRenderingContext2D) canvas.getContext("2d");
  }

  /** Focuses a screen's main button, which Enter also presses if nothing has the focus. */
  public static void focusFirst(HTMLElement button) {
    button.setClassName("first");
    button.focus();
  }

  /** Lets Escape put a field back as it was, and leave it. */
  public static void cancelOnEscape(HTMLInputElement input, Runnable cancelled) {
    on(input, "focus", () -> input.setAttribute("data-before", input.getValue()));
    input.addEventListener(
        "keydown",
        (KeyboardEvent event) -> {
          if (event.getCode().equals("Escape")) {
            input.setValue(input.getAttribute("data-before"));
            input.blur();
            cancelled.run();
          }
        });
  }

  @JSBody(params = "event", script = "return event.pointerType === 'touch';")
  public static native boolean isTouch(Event event);

  public static void clear(HTMLElement element) {
    element.setTextContent("");
  }

  /** Leaves equal text alone, which spares the browser a layout. */
  @JSBody(
      params = {"element", "text"},
      script = "if (element.textContent !== text) element.textContent = text;")
  public static native void setText(HTMLElement element, String text);

  @JSBody(params = "element", script = "return document.activeElement === element;")
  public static native boolean hasFocus(HTMLElement element);

  /** Whether an event's target is, or is inside, something that a CSS selector matches. */
  @JSBody(
      params = {"event", "selector"},
      script = "return !!(event.target.closest && event.target.closest(selector));")
  public static native boolean comesFrom(Event event, String selector);

  /** How far across an element an event was, from 0 to 1. */
  @JSBody(
      params = {"event", "element"},
      script =
          "var box = element.getBoundingClientRect(); return (event.clientX - box.left) /"
              + " box.width;")
  public static native double shareAcross(MouseEvent event, HTMLElement element);

  @JSBody(
      params = {"event", "element"},
      script =
          "var box = element.getBoundingClientRect(); return (event.clientY - box.top) /"
              + " box.height;")
  public static native double shareDown(MouseEvent event, HTMLElement element);
}
