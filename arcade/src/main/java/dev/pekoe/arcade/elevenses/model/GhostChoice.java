package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * Which ghost the player races.
 *
 * @param kind whose run it is
 */
public record GhostChoice(Kind kind) implements State {
  /** The choices, in the order that the menu goes round them. */
  public enum Kind {
    /** A friend's, from a link, or else the player's own best. */
    BEST,
    GOLD,
    NONE
  }

  /** Only the fifteen tracks have a gold run. */
  public static GhostChoice next(World world) {
    return new GhostChoice(
        switch (world.state(GhostChoice.class).kind) {
          case BEST -> Stage.of(world).number() > 0 ? Kind.GOLD : Kind.NONE;
          case GOLD -> Kind.NONE;
          case NONE -> Kind.BEST;
        });
  }
}
