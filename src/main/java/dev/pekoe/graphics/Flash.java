package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.graphics.internal.Arguments;

/**
 * Turns a {@link Sprite} white for a moment, as a hit does. It needs no system, and can stay on the
 * entity afterwards. The player's setting for reduced motion makes it fainter.
 *
 * @param startTick the tick on which it starts, which is usually {@code world.tick()}
 * @param seconds how long it lasts: white for the first half, and then fading
 */
public record Flash(int startTick, double seconds) implements Component {
  /** Throws unless the time is finite, and 0 or more. */
  public Flash {
    Arguments.size("A Flash", "time", seconds);
  }
}
