package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.ui.Dialog;
import org.jspecify.annotations.Nullable;

/** Moves a run: the page's own clock and seats, a replay's viewer, or an online match. */
public interface RunDriver {
  /** Runs what is due on a frame. Returns how far through the last tick to draw, from 0 to 1. */
  double advance(double nowMs, boolean running);

  void step(int ticks);

  void seek(int tick);

  /** Throws, with the reason, unless a tool may go to a tick. */
  void requireReachable(int tick);

  /** A key, by its code, or a gamepad's input, by its name. Returns whether the driver took it. */
  default boolean press(String input, boolean repeat) {
    return false;
  }

  /** The player's seat in a run that is shared with someone else, or -1. */
  default int ownSeat() {
    return -1;
  }

  /** Whether the end card is due. */
  default boolean isOver() {
    return false;
  }

  /** The question that is this player's to answer, or null. */
  default @Nullable Dialog dialog() {
    return null;
  }
}
