package dev.pekoe.arcade.encore.model;

/** Where a visit to a room stands. Things move only in {@link #PLAYING} and {@link #REPLAY}. */
public enum Phase {
  /** The room has just been set back. With no echoes, it then waits for the first button. */
  READY(10),
  PLAYING(0),
  /** The player has died. With {@link #READY}, this must stay under half a second. */
  DYING(16),
  /** The player is at the exit. */
  CLEARED(40),
  /** Every take plays once more, the last one too. */
  REPLAY(0),
  /** The replay is over, and the {@link Result} waits for a press. */
  APPLAUSE(0);

  /** How many ticks it lasts, or 0 if it waits for something. */
  public final int ticks;

  Phase(int ticks) {
    this.ticks = ticks;
  }
}
