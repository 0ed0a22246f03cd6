package dev.pekoe.app.internal.runtime.sim;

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
    return ticksDue(frameMs, 1);
  }

  /** The same, where the time since the last frame counts at a speed, of which 1 is the usual. */
  public int ticksDue(double frameMs, double speed) {
    if (frameMs > lastFrameMs && speed > 0) {
      banked += (frameMs - lastFrameMs) * ticksPerMs * speed;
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
