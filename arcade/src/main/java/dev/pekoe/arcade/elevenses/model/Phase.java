package dev.pekoe.arcade.elevenses.model;

/** What is on. */
public enum Phase {
  /**
   * The menu of tracks, which is a dialog that starts at the stage's number. The world has no
   * parts.
   */
  MENU,
  /** All stands still until the first key, or in a race until the countdown ends. */
  READY,
  DRIVING,
  /** Every seat has its result. The best moment plays round and round, in slow motion. */
  RESULT,
  /** After the last track. The world has no parts. */
  ENDING;

  /** Whether the track is in the world. */
  public boolean hasTrack() {
    return this != MENU && this != ENDING;
  }
}
