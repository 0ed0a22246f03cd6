package dev.pekoe.arcade.elevenses.model;

/**
 * One adjustable number of a {@link ContraptionKind}.
 *
 * @param label what an editor calls it
 * @param min its least value
 * @param max its greatest
 * @param step a handy change for one press. Any whole number in the range is allowed
 * @param preset its value in a new contraption
 */
public record Parameter(String label, int min, int max, int step, int preset) {
  public int clamp(int value) {
    return Math.max(min, Math.min(max, value));
  }
}
