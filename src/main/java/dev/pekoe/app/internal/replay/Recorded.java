package dev.pekoe.app.internal.replay;

/** A pilot that keeps the record of its run itself, since not every tick that it runs counts. */
public interface Recorded {
  ReplayFile replay(int date);
}
