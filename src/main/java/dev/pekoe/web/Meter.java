package dev.pekoe.web;

import dev.pekoe.app.Stats;

/** Averages the frame rate, and the cost of ticks and draws, over half a second at a time. */
final class Meter {
  private static final double WINDOW_MS = 500;

  private Stats stats = new Stats(0, 0, 0);
  private double windowStartMs = Double.NaN;
  private int frames;
  private int ticks;
  private int draws;
  private double tickMs;
  private double drawMs;

  Stats stats() {
    return stats;
  }

  void ticked(int count, double ms) {
    ticks += count;
    tickMs += count > 0 ? ms : 0;
  }

  void drew(double ms) {
    draws++;
    drawMs += ms;
  }

  void startFrame(double nowMs) {
    frames++;
    if (!(nowMs - windowStartMs < WINDOW_MS)) {
      if (draws > 0 && !Double.isNaN(windowStartMs)) {
        stats =
            new Stats(
                1000 * frames / (nowMs - windowStartMs),
                ticks > 0 ? tickMs / ticks : stats.tickMs(),
                drawMs / draws);
      }
      windowStartMs = nowMs;
      frames = 0;
      ticks = 0;
      draws = 0;
      tickMs = 0;
      drawMs = 0;
    }
  }
}
