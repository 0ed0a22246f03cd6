package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.graphics.Graphics;

/**
 * What the page asks of the inspector. Calls go through this, so that a build without one holds
 * none of its code.
 */
public interface Inspector {
  /** Stands in where there is no inspector. */
  static Inspector none() {
    return new Inspector() {};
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

  /** Returns whether it used up a click, at shares of the way across and down the canvas. */
  default boolean pick(double across, double down) {
    return false;
  }
}
