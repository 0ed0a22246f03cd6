package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;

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
    ARRIVAL("Tea is served"),
    JUMP("What a leap"),
    CATCH("Well caught"),
    CRASH("Oh dear"),
    LOOP("Not a drop spilt");

    public final String caption;

    Kind(String caption) {
      this.caption = caption;
    }
  }
}
