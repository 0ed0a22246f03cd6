package dev.pekoe.arcade.elevenses.model;

/**
 * The player's best result on one of the fifteen tracks.
 *
 * @param track its number
 * @param total the time with its penalties, in ticks
 * @param medal the best that any finish has earned, which need not be the one with that total
 * @param slowed whether it was set at a lowered game speed. Those are kept apart
 */
public record Best(int track, int total, Medal medal, boolean slowed) {
  Best merge(Best other) {
    Medal better = medal.ordinal() >= other.medal.ordinal() ? medal : other.medal;
    return new Best(track, Math.min(total, other.total), better, slowed);
  }
}
