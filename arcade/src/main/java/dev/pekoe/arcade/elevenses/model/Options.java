package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.app.Option;
import dev.pekoe.app.StartingData;
import dev.pekoe.ecs.World;
import java.util.List;

/** What a run starts from. */
public final class Options {
  /** The track, open or not. With 0 a new player starts on the first, and others at the menu. */
  public static final Option TRACK = new Option("track", 0, Tracks.COUNT, 0);

  public static final Option PLAYERS = new Option("players", 1, 2, 1);

  /** With 1, the track is made from the seed, which the menu's button sets to the date. */
  public static final Option DAILY = new Option("dated", 0, 1, 0);

  /** Starts as at a lowered game speed, for the replay of a try that was driven so. */
  public static final Option SLOWED = new Option("slowed", 0, 1, 0);

  /** With 1, the bot plays the recorded runs that earn gold. */
  public static final Option GOLD = new Option("gold", 0, 1, 0);

  public static final List<Option> ALL = List.of(TRACK, PLAYERS, DAILY, SLOWED, GOLD);

  /** A track that a player has made. It takes the place of any other. */
  public static final StartingData<Track> OWN_TRACK =
      new StartingData<>(Track.MOST_BYTES, Track::read).asLevel(Track::title, Options::isServed);

  private Options() {}

  private static boolean isServed(World world) {
    for (Attempt attempt : world.state(Attempts.class).bySeat()) {
      if (attempt.result() != null) {
        return true;
      }
    }
    return false;
  }
}
