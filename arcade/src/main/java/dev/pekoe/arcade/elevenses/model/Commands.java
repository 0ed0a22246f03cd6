package dev.pekoe.arcade.elevenses.model;

/** The names of what the page sends. Replays hold them, so they never change. */
public final class Commands {
  /** The player's setting for game speed, as a percentage. */
  public static final String SPEED = "speed";

  /** Tries the track again. */
  public static final String RETRY = "retry";

  /** Goes on from a result or the ending. */
  public static final String NEXT = "next";

  /** Leaves the track unfinished, for the next. */
  public static final String SKIP = "skip";

  /** Goes to the menu of tracks. */
  public static final String TRACKS = "tracks";

  /** Ends the run from a result. */
  public static final String LEAVE = "leave";

  private Commands() {}
}
