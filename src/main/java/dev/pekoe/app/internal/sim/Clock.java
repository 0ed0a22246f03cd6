package dev.pekoe.app.internal.sim;

import dev.pekoe.math.Maths;

/** Turns the uneven time between frames into ticks of one length. */
public final class Clock {
  private final double ticksPerMs;
  private final int maxTicksPerFrame;
  private double lastFrameMs = Double.NaN;
  private double banked;

  /** A clock that starts on its first frame. */
  public Clock(int ticksPerSecond, int maxTicksPerFrame) {
    ticksPerMs = ticksPerSecond / 1000.0;
    this.maxTicksPerFrame = maxTicksPerFrame;
  }

  /** How many ticks the frame at this time should run. Those past the cap are dropped for good. */
  public int ticksDue(double frameMs) {
    if (frameMs > lastFrameMs) {
      banked += (frameMs - lastFrameMs) * ticksPerMs;
    }
    lastFrameMs = frameMs;
    int due = Maths.floor(banked);
    banked -= Math.floor(banked);
    return Math.min(due, maxTicksPerFrame);
  }

  /** How far the last frame was towards the next tick, from 0 to 1. */
  public double progress() {
    return banked;
  }

  /** Stops counting time until the next {@link #ticksDue}. */
  public void pause() {
    lastFrameMs = Double.NaN;
  }
}
