package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.graphics.Graphics;
import java.util.Iterator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * What the page asks of the inspector. Calls go through this, so that a build without one holds
 * none of its code.
 */
public interface Inspector {
  /** The build's inspector, or one that does nothing. */
  static Inspector of(HTMLElement parent, Flow flow) {
    Iterator<InspectorFactory> factories = ServiceLoader.load(InspectorFactory.class).iterator();
    return factories.hasNext() ? factories.next().create(parent, flow) : new Inspector() {};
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

  /** Whether the user may have changed what it draws over the game, since the last call. */
  default boolean takeChange() {
    return false;
  }

  /** The graphics are null if the game was not drawn again, and so still has the overlay. */
  default void update(Play play, @Nullable Graphics graphics) {}

  /** Returns whether it used up a click, at shares of the way across and down the canvas. */
  default boolean pick(double across, double down) {
    return false;
  }
}
