package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;

/** How many ticks the ending has run for. */
public record Ending(int ticks) implements State {
  /** From here on a press ends the game. */
  public static final int SHORTEST = 240;

  public static final int LONGEST = 1200;
}
