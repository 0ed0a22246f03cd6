package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.app.Option;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.ecs.World;
import java.util.List;

/** What a run starts from. Addresses and saved runs hold these names, so they must stay. */
public final class Options {
  /** Counts from 1, in the order of {@link Difficulty}. */
  public static final Option DIFFICULTY = new Option("difficulty", 1, 3, 2);

  public static final Option WAVE = new Option("wave", 1, 9999, 1);
  public static final Option SCORE = new Option("score", 0, Tally.MOST, 0);
  public static final Option CHAIN = new Option("chain", 0, Chain.GOLD_LIMIT, 0);

  /** For each seat. */
  public static final List<Option> SHIELDS = List.of(shield("shield"), shield("shield2"));

  public static final Option CHARGE = new Option("charge", 0, Charge.FULL, Charge.FULL / 2);

  /** Each seat's build. With -1, there is one upgrade at random for each wave skipped. */
  public static final List<Option> BUILDS = List.of(build("upgrades"), build("upgrades2"));

  /** With 1 the wave is already won, and the run goes on from its upgrade. */
  public static final Option WON = new Option("won", 0, 1, 0);

  public static final Option PLAYERS = new Option("players", 1, 2, 1);

  /** With 1 the seed is a date, and the run has that day's {@link Twist}. */
  public static final Option TWIST = new Option("twist", 0, 1, 0);

  /** The table of Trick shots to play, from 1. With 0, the run is one of waves. */
  public static final Option TRICK = new Option("trick", 0, 12, 0);

  /** With 1 the run is Trick shots, from the choice of a table. */
  public static final Option TABLES = new Option("tables", 0, 1, 0);

  public static final List<Option> ALL =
      List.of(
          DIFFICULTY,
          WAVE,
          SCORE,
          CHAIN,
          SHIELDS.get(0),
          CHARGE,
          BUILDS.get(0),
          WON,
          PLAYERS,
          SHIELDS.get(1),
          BUILDS.get(1),
          TWIST,
          TRICK,
          TABLES);

  private Options() {}

  /** Whether a run is Trick shots, which no other option changes. */
  public static boolean areTricks(World world) {
    return TRICK.in(world) > 0 || TABLES.in(world) > 0;
  }

  private static Option shield(String name) {
    return new Option(name, 0, Hull.FULL_SHIELD, Hull.FULL_SHIELD);
  }

  private static Option build(String name) {
    return new Option(name, -1, (1 << 30) - 1, -1);
  }
}
