package dev.pekoe.web;

import dev.pekoe.graphics.Graphics;
import org.teavm.jso.dom.events.MouseEvent;

/**
 * What the page asks of the inspector. Calls go through this, so that a build without one holds
 * none of its code.
 */
interface Tool {
  /** Stands in where there is no inspector. */
  static Tool none() {
    return new Tool() {};
  }

  default boolean exists() {
    return false;
  }

  default boolean isOpen() {
    return false;
  }

  default void open(Play play) {}

  default void close() {}

  default void startFrame(double nowMs) {}

  default void update(Play play, Graphics graphics) {}

  /** Returns whether it used up a click on the canvas. */
  default boolean pick(MouseEvent event) {
    return false;
  }
}
