package dev.pekoe.arcade.encore.model;

/** The names of what the page sends. Replays hold them, so they never change. */
public final class Commands {
  /** The player's setting for game speed, as a percentage. */
  public static final String SPEED = "speed";

  /** Restart, on the pause card. */
  public static final String RESTART = "restart";

  /** A click or a tap on the map, with the room's number. */
  public static final String ROOM = "room";

  private Commands() {}
}
