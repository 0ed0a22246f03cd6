package dev.pekoe.arcade.encore.model;

import dev.pekoe.app.Option;
import java.util.List;

/** What the address can choose. */
public final class Options {
  /**
   * The room to start in, open or not. With 0 a new player starts in the first, others on the map.
   */
  public static final Option ROOM = new Option("room", 0, Rooms.COUNT, 0);

  public static final Option ASSIST = new Option("assist", 0, 1, 0);

  /** Starts as at a lowered game speed, for the replay of a room that was cleared so. */
  public static final Option SLOWED = new Option("slowed", 0, 1, 0);

  /** Which solutions the bot plays: 1 the plain ones, 2 those with the gem, 3 those for gold. */
  public static final Option SOLUTION = new Option("solution", 1, 3, 1);

  /** Has the bot play its last take again and again, with the same echoes, as the menu shows. */
  public static final Option REPEAT = new Option("repeat", 0, 1, 0);

  public static final List<Option> ALL = List.of(ROOM, ASSIST, SOLUTION, SLOWED, REPEAT);

  private Options() {}
}
