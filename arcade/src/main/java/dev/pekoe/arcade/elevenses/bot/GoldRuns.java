package dev.pekoe.arcade.elevenses.bot;

import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.data.Data;

/**
 * A run that earns gold on each track, as the text of a {@link Tape}. {@code scripts/elevenses
 * record} writes them.
 */
public final class GoldRuns {
  private GoldRuns() {}

  public static Tape of(int number) {
    return Tape.parse(Data.lines("assets/elevenses/gold-runs.txt").get(number - 1));
  }
}
