package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.input.internal.TapePlayback;
import org.jspecify.annotations.Nullable;

/** A way to resume a saved run without playing most of its inputs: a stored snapshot. */
public interface Shortcut {
  /** Starts to fetch the snapshot from storage. */
  void fetch();

  /** Whether storage has yet to answer. */
  boolean isAwaited();

  /**
   * Takes the run to the snapshot, if one has arrived that fits the tape.
   *
   * @return the rest of the tape, or null if the run is as it was
   */
  @Nullable TapePlayback take(byte[] tape);

  /** Whether the ticks since the snapshot have made all that it left out. */
  boolean isWhole();
}
