package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/** Which ghost the player has asked to race. Only drawing goes by it. */
public record Pace(Rival rival) implements State {
  /** In the order that the menu goes through them. */
  public enum Rival {
    /** A friend's run, in a race that began from their link, and otherwise the player's best. */
    BEST,
    GOLD,
    NONE
  }

  public static Pace of(World world) {
    return world.hasState(Pace.class) ? world.state(Pace.class) : new Pace(Rival.BEST);
  }

  public Pace next() {
    return new Pace(Rival.values()[Maths.floorMod(rival.ordinal() + 1, Rival.values().length)]);
  }
}
