package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import org.jspecify.annotations.Nullable;

/**
 * The best moment of a try so far, which the result plays again.
 *
 * @param kind what happened
 * @param worth how good it was, to compare with others
 * @param seat to whom
 * @param untilStep the trolley's step at which its replay ends
 */
public record Moment(Kind kind, int worth, int seat, int untilStep) implements State {
  public static final Moment NONE = new Moment(Kind.ARRIVAL, 0, 0, 0);

  /** What can be the best moment. */
  public enum Kind {
    ARRIVAL("Tea is served", "Tea is served, mostly"),
    JUMP("What a leap", "Mind the china"),
    CATCH("Well caught", "Butterfingers"),
    CRASH("Oh dear", "Oh dear"),
    LOOP("Not a drop spilt", "Round we go");

    private final String praise;
    private final String reproach;

    Kind(String praise, String reproach) {
      this.praise = praise;
      this.reproach = reproach;
    }

    /** The words under the replay. Only a try that has served every piece is praised. */
    public String caption(@Nullable Result result) {
      if (result == null || result.lost() > result.served()) {
        return CRASH.reproach;
      }
      return result.lost() == 0 ? praise : reproach;
    }
  }
}
