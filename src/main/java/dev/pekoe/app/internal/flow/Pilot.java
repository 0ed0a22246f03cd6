package dev.pekoe.app.internal.flow;

/** Moves a run in place of the page's own clock and seats, as the viewer of a replay does. */
public interface Pilot {
  /** Runs what is due on a frame. Returns how far through the last tick to draw, from 0 to 1. */
  double advance(double nowMs, boolean running);

  void step(int ticks);

  void seek(int tick);

  /** The last tick that can be sought. */
  int lastTick();

  /** A key, by its code, or a gamepad's input, by its name. Returns whether it means anything. */
  boolean press(String input, boolean repeat);
}
