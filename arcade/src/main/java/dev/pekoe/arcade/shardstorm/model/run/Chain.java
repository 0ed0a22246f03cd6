package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.Component;

/**
 * The breaks that follow from one shot or blast. The nth scores n times over, up to a limit.
 *
 * @param gold whether a gold shot began it
 * @param seat whose it is, or {@link #NOBODY}
 * @param shared whether the other ship has joined in
 * @param points what it has scored
 * @param firstTick when it began
 */
public record Chain(int links, boolean gold, int seat, boolean shared, int points, int firstTick)
    implements Component {
  public static final int NOBODY = -1;

  /** The highest multiplier of a chain that a plain shot began. */
  public static final int PLAIN_LIMIT = 3;

  public static final int GOLD_LIMIT = 99_999;

  /** It ends after this long without a break. */
  public static final double SECONDS = 2.5;

  /** The chain after one more break, which is worth some points before it is multiplied. */
  public Chain longer(int worth) {
    int next = Math.min(links + 1, gold ? GOLD_LIMIT : PLAIN_LIMIT);
    return new Chain(
        next, gold, seat, shared, Math.min(Tally.MOST, points + worth * next), firstTick);
  }

  /** Whether a seat's gold shot would go on with this chain. Each chain can be joined once. */
  public boolean isOpenTo(int other) {
    return gold && !shared && seat != other && seat != NOBODY;
  }

  public Chain joined() {
    return new Chain(links, gold, seat, true, points, firstTick);
  }
}
