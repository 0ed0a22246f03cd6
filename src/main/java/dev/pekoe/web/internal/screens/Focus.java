package dev.pekoe.web.internal.screens;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import org.teavm.jso.dom.xml.NodeList;

/** Moves the focus about a screen by direction. */
final class Focus {
  private static final int SCROLL_PIXELS = 160;

  private Focus() {}

  /** Presses what has the focus. From a field, it goes on to the screen's first choice. */
  static void choose(HTMLElement screen) {
    HTMLElement current = screen.querySelector(":focus");
    if (current == null || current.getTagName().equals("INPUT")) {
      HTMLElement first = screen.querySelector(".first");
      if (first != null && current == null) {
        first.click();
      } else if (first != null) {
        first.focus();
      }
    } else {
      current.click();
    }
  }

  /**
   * Goes to the nearest control that way. With none, it scrolls, and at the end of that it wraps
   * round.
   */
  static void move(HTMLElement screen, int across, int down, boolean repeat) {
    HTMLElement current = screen.querySelector(":focus");
    NodeList<? extends HTMLElement> all = screen.querySelectorAll("button, input");
    if (current == null) {
      all.get(0).focus();
      return;
    } else if (across != 0 && slide(current, across)) {
      return;
    }
    HTMLElement nearest = null;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < all.getLength(); i++) {
      double distance =
          distance(
              current.getBoundingClientRect(), all.get(i).getBoundingClientRect(), across, down);
      if (distance < least) {
        least = distance;
        nearest = all.get(i);
      }
    }
    int scrolled = screen.getScrollTop();
    if (nearest != null) {
      nearest.focus();
    } else if (down != 0) {
      screen.setScrollTop(scrolled + down * SCROLL_PIXELS);
      if (screen.getScrollTop() == scrolled && !repeat) {
        all.get(down > 0 ? 0 : all.getLength() - 1).focus();
      }
    }
  }

  /** Going sideways stays in the row. Every way prefers what is in line. */
  private static double distance(TextRectangle from, TextRectangle to, int across, int down) {
    double right = (to.getLeft() + to.getRight() - from.getLeft() - from.getRight()) / 2.0;
    int aside =
        Math.max(0, Math.max(to.getLeft() - from.getRight(), from.getLeft() - to.getRight()));
    if (down == 0) {
      double lower = (to.getTop() + to.getBottom() - from.getTop() - from.getBottom()) / 2.0;
      return to.getTop() < from.getBottom() && to.getBottom() > from.getTop() && right * across > 1
          ? aside + 3 * Math.abs(lower) + 0.05 * Math.abs(right)
          : Double.POSITIVE_INFINITY;
    }
    int gap = down > 0 ? to.getTop() - from.getBottom() : from.getTop() - to.getBottom();
    return gap >= -2 ? gap + 0.7 * aside + 0.05 * Math.abs(right) : Double.POSITIVE_INFINITY;
  }

  @JSBody(
      params = {"element", "by"},
      script =
          "if (element.type !== 'range') return false; element.stepUp(by);"
              + " element.dispatchEvent(new Event('input')); return true;")
  private static native boolean slide(HTMLElement element, int by);
}
