package dev.pekoe.app.internal.runtime.replay;

/** A driver that keeps the record of its run itself, since not every tick that it runs counts. */
public interface ReplaySource {
  ReplayFile replay(int date);
}
