package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/** The seat whose turn it is to choose an upgrade. */
public record Chooser(int seat) implements State {
  /** The seat that the open dialog is for. The first answers those that are for the whole crew. */
  public static int seatIn(World world) {
    return Phase.in(world) == Phase.CHOOSING ? world.state(Chooser.class).seat() : 0;
  }
}
