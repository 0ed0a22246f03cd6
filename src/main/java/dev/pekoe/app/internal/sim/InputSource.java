package dev.pekoe.app.internal.sim;

import dev.pekoe.input.internal.InputFrame;
import java.util.List;

/**
 * Where a run's input comes from. A {@link Simulation} asks, and does not know which kind it is.
 */
public interface InputSource {
  /** The coming tick's frames, one for each seat. */
  List<InputFrame> next();

  /** Whether a person has just done something new, and so takes over from recorded input. */
  default boolean takesOver() {
    return false;
  }

  /** Lets a tick go by without this source's frames, so that a press is not kept for later. */
  default void skip() {}
}
