package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * Where the run stands. No rewind takes it back.
 *
 * @param number the track, from 1, or 0 for the daily track or a player's own
 * @param phase what is on
 * @param ticks for how long that has been on
 */
public record Stage(int number, Phase phase, int ticks) implements State {
  /** For how many ticks a race counts down. */
  public static final int COUNTDOWN = 150;

  /** For how many ticks a result or the ending takes no key to go on. */
  public static final int PAUSE = 24;

  public static Stage of(World world) {
    return world.state(Stage.class);
  }

  public Stage in(Phase next) {
    return new Stage(number, next, 0);
  }
}
