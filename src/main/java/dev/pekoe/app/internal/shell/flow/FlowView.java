package dev.pekoe.app.internal.shell.flow;

import org.jspecify.annotations.Nullable;

/** Shows what the flow has decided. Its screens have listeners of their own. */
public interface FlowView {
  /** A run has begun, before its first tick, or with null has been left. */
  void playChanged(@Nullable Play play);

  /** Draws the run as it now stands, and plays its cues. */
  void show(Play play);

  /** Stops every sound. */
  void silence();
}
