package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.input.internal.InputFrame;
import java.util.List;

/**
 * Where a run's input comes from. A {@link Simulation} asks, and does not know which kind it is.
 */
public interface InputSource {
  /** The coming tick's frames, one for each seat. */
  List<InputFrame> next();
}
