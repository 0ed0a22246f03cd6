package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/** Set while the game is slower and nothing kills. A room cleared so is marked in the records. */
public record Assist() implements State {
  /** The share of the full speed. */
  public static final double SPEED = 0.7;

  public static boolean isOn(World world) {
    return world.hasState(Assist.class);
  }
}
