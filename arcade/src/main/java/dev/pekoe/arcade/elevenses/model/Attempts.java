package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import java.util.List;

/**
 * The tries that are on.
 *
 * @param bySeat one for each player
 * @param totalBefore the player's best total for this track as the try began, or 0 for none
 */
public record Attempts(List<Attempt> bySeat, int totalBefore) implements State {
  /** The seat with the lowest total, or -1 for a tie. One with no result has lost. */
  public int winner() {
    int first = totalOf(bySeat.get(0));
    int last = totalOf(bySeat.get(bySeat.size() - 1));
    return bySeat.size() == 1 || first < last ? 0 : last < first ? 1 : -1;
  }

  private static int totalOf(Attempt attempt) {
    Result result = attempt.result();
    return result == null ? Integer.MAX_VALUE : result.total();
  }
}
