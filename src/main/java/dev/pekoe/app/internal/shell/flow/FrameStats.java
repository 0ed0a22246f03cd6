package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Stats;
import dev.pekoe.math.Maths;

/** Averages the frame rate, and the cost of ticks and draws, over half a second at a time. */
public final class FrameStats {
  private static final double WINDOW_MS = 500;
  private static final double SLOW_FPS = 50;
  private static final double SMOOTH_FPS = 57;
  private static final double LEAST_DETAIL = 0.15;

  private Stats stats = new Stats(0, 0, 0);
  private double windowStartMs = Double.NaN;
  private double detail = 1;
  private int frames;
  private int ticks;
  private int draws;
  private double tickMs;
  private double drawMs;

  public Stats stats() {
    return stats;
  }

  /**
   * The share of decoration that this machine can afford. It falls quickly and comes back slowly.
   */
  public double detail() {
    return detail;
  }

  public void ticked(int count, double ms) {
    ticks += count;
    tickMs += count > 0 ? ms : 0;
  }

  public void drew(double ms) {
    draws++;
    drawMs += ms;
  }

  void startFrame(double nowMs) {
    frames++;
    if (!(nowMs - windowStartMs < WINDOW_MS)) {
      if ((draws > 0 || stats.fps() > 0) && !Double.isNaN(windowStartMs)) {
        stats =
            new Stats(
                1000 * frames / (nowMs - windowStartMs),
                ticks > 0 ? tickMs / ticks : stats.tickMs(),
                draws > 0 ? drawMs / draws : stats.drawMs());
        detail =
            Maths.clamp(
                stats.fps() < SLOW_FPS
                    ? 0.7 * detail
                    : stats.fps() > SMOOTH_FPS ? detail + 0.05 : detail,
                LEAST_DETAIL,
                1);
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
