package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.app.Option;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import java.util.List;

/** What a run starts from. Addresses and saved runs hold these names, so they must stay. */
public final class Options {
  /** Counts from 1, in the order of {@link Difficulty}. */
  public static final Option DIFFICULTY = new Option("difficulty", 1, 3, 2);

  public static final Option WAVE = new Option("wave", 1, 9999, 1);
  public static final Option SCORE = new Option("score", 0, Tally.MOST, 0);
  public static final Option CHAIN = new Option("chain", 0, Chain.HEAVY_LIMIT, 0);
  public static final Option SHIELD = new Option("shield", 0, Hull.FULL_SHIELD, Hull.FULL_SHIELD);
  public static final Option CHARGE = new Option("charge", 0, Charge.FULL, Charge.FULL / 2);

  /** A build's ranks. With -1, there is one upgrade at random for each wave skipped. */
  public static final Option UPGRADES = new Option("upgrades", -1, (1 << 30) - 1, -1);

  /** With 1 the wave is already won, and the run goes on from its upgrade. */
  public static final Option WON = new Option("won", 0, 1, 0);

  public static final List<Option> ALL =
      List.of(DIFFICULTY, WAVE, SCORE, CHAIN, SHIELD, CHARGE, UPGRADES, WON);

  private Options() {}
}
