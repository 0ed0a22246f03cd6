package dev.pekoe.replay;

import java.util.List;
import java.util.Map;

/**
 * The outcome of verifying a replay. Unless it is {@link #verified}, only {@code problem} is
 * meaningful.
 *
 * @param problem why verification failed, and on which tick, or an empty string
 * @param result the text that describes how the run ended, or where it stood
 * @param points the run's score
 * @param mode the label of the run's mode, or an empty string if its options match no mode, which
 *     only {@link ReplayPolicy#withAnyOptions} allows
 * @param seed the run's seed
 * @param options the options that differ from their defaults
 * @param remarks notes that the run is marked as played by a bot, assisted or slowed
 * @param hash the hash of the world at the end of the run
 */
public record Verdict(
    String problem,
    String result,
    int points,
    String mode,
    int seed,
    Map<String, Integer> options,
    List<String> remarks,
    String hash) {
  /**
   * Whether the policy accepts the run and it gives the result that it claims. This does not prove
   * that a person played it.
   */
  public boolean verified() {
    return problem.isEmpty();
  }

  /** Whether the run has no remarks. Someone who forges a replay can leave the remarks out. */
  public boolean unaided() {
    return remarks.isEmpty();
  }
}
