package dev.pekoe.arcade.elevenses.model;

/**
 * The player's best result on one of the fifteen tracks.
 *
 * @param track its number
 * @param total the time with its penalties, in ticks
 * @param spotless whether any finish has served every piece
 * @param slowed whether it was set at a lowered game speed. Those are kept apart
 */
public record Best(int track, int total, boolean spotless, boolean slowed) {
  Best merge(Best other) {
    return new Best(track, Math.min(total, other.total), spotless || other.spotless, slowed);
  }
}
