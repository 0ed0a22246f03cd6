package dev.pekoe.app.internal.flow;

import dev.pekoe.ui.Dialog;
import org.jspecify.annotations.Nullable;

/** Moves a run in place of the page's own clock and seats, as a replay's viewer or a match does. */
public interface Pilot {
  /** Runs what is due on a frame. Returns how far through the last tick to draw, from 0 to 1. */
  double advance(double nowMs, boolean running);

  void step(int ticks);

  void seek(int tick);

  /** The last tick that can be sought. */
  int lastTick();

  /** A key, by its code, or a gamepad's input, by its name. Returns whether it means anything. */
  boolean press(String input, boolean repeat);

  /** The player's seat, or -1. With one the run is shared, and they get its dialogs and its end. */
  default int ownSeat() {
    return -1;
  }

  /** Of a shared run: whether its end is certain. */
  default boolean isOver() {
    return false;
  }

  /** Of a shared run: the question that is this player's to answer, or null. */
  default @Nullable Dialog dialog() {
    return null;
  }
}
