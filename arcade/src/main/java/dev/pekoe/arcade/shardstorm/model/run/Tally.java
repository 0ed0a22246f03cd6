package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;

/** The run's score, and its longest chain. */
public record Tally(int score, int bestChain) implements State {
  public static final int MOST = 999_999_999;

  /** Clearing a wave scores this, times the wave's number. */
  public static final int POINTS_PER_WAVE = 200;
}
