package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.List;

/**
 * The buttons of the tries that are on.
 *
 * @param pressed all that the first seat has pressed, rewinds included, which repeats its try
 * @param driven for each seat, what drove each of its trolley's steps
 */
public record Tapes(Tape pressed, List<Tape> driven) implements State {
  public static Tapes of(World world) {
    return world.state(Tapes.class);
  }
}
