package dev.pekoe.tools.assets;

import java.util.stream.IntStream;

/**
 * What is left of some samples once each is guessed from those before it.
 *
 * @param order how many samples a guess goes by. So many at the start have none
 * @param misses by how much each guess is off
 */
record Residuals(int order, int[] misses) {
  private static final int HIGHEST_ORDER = 4;

  /** Of FLAC's fixed predictors, each of which is the differences of the one before. */
  static Residuals best(int[] samples) {
    Residuals best = new Residuals(0, samples);
    int[] misses = samples;
    for (int order = 1; order <= HIGHEST_ORDER && misses.length > 1; order++) {
      int[] lower = misses;
      misses = IntStream.range(1, lower.length).map(i -> lower[i] - lower[i - 1]).toArray();
      Residuals next = new Residuals(order, misses);
      best = next.level() < best.level() ? next : best;
    }
    return best;
  }

  /** The root of the misses' mean square. */
  double level() {
    return Math.sqrt(
        IntStream.of(misses).mapToLong(miss -> (long) miss * miss).sum() / (double) misses.length);
  }
}
