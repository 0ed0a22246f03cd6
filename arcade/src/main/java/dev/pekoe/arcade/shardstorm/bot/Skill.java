package dev.pekoe.arcade.shardstorm.bot;

/**
 * How well a bot plays.
 *
 * @param reactionTicks how old what it sees is
 * @param aimError the most that it misjudges a direction by, in radians
 * @param attention how many of the nearest threats it dodges
 * @param lapses the share of the time for which it forgets to dodge
 * @param chains whether it waits for gold shots and lines them up, or holds fire on whatever is
 *     near
 * @param rewindsHits whether it spends spare charge on undoing hits that are not fatal
 */
public record Skill(
    int reactionTicks,
    double aimError,
    int attention,
    double lapses,
    boolean chains,
    boolean rewindsHits) {
  public static final Skill EXPERT = new Skill(12, 0.02, 40, 0, true, true);
}
