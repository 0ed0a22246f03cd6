package dev.pekoe.replay;

import java.util.List;
import java.util.Map;

/**
 * What playing a replay gave. Unless it is {@link #verified}, only the problem means anything.
 *
 * @param problem why it is not verified, with the tick, or nothing
 * @param result how the run ended or stood
 * @param points its score
 * @param mode the label of the mode that it was played in, or nothing if its options are no mode's,
 *     which only a {@link ReplayPolicy} that says so accepts
 * @param seed its seed
 * @param options those of its options that are not at their presets
 * @param remarks in words, whether it is marked as a bot's, as assisted or as slowed
 * @param hash the state hash at its end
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
   * Whether the policy accepts the run, and it gives the result that it claims. It does not show
   * that a person played it.
   */
  public boolean verified() {
    return problem.isEmpty();
  }

  /** Whether it has no remarks. Whoever makes a replay by other means can leave them out. */
  public boolean unaided() {
    return remarks.isEmpty();
  }
}
