package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * How often the player has wrecked the trolley or started again, since coming to this track.
 *
 * @param count of both together
 */
public record Troubles(int count) implements State {
  private static final int STUCK = 3;

  public static void add(World world) {
    world.setState(new Troubles(world.state(Troubles.class).count + 1));
  }

  /** Whether to point out the skip. */
  public static boolean isStuck(World world) {
    int number = Stage.of(world).number();
    return number > 0
        && number < Tracks.COUNT
        && !Records.isOpen(world, number + 1)
        && world.state(Troubles.class).count >= STUCK;
  }
}
