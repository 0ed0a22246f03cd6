package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ui.Numerals;

/**
 * How a try ended.
 *
 * @param ticks the clock as the trolley met the table
 * @param served how many pieces were on the trolley or the table a moment later
 * @param lost how many were not
 */
public record Result(int ticks, int served, int lost) {
  /** What each lost piece adds. */
  public static final int PENALTY_TICKS = 120;

  /** The time with its penalties. Less is better. */
  public int total() {
    return ticks + PENALTY_TICKS * lost;
  }

  /** How many pieces set out. */
  public int load() {
    return served + lost;
  }

  /** Ticks as seconds, such as 31.25. */
  public static String seconds(int ticks) {
    return Numerals.fixed(ticks / 60.0, 2);
  }

  /** Such as "33.25 s, with 8 of 9 served". */
  public String inWords() {
    return seconds(total()) + " s, with " + served + " of " + load() + " served";
  }
}
