package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.Component;

/**
 * One piece of a load. Once it is lost it stays where that happened, is no body, and is not drawn.
 *
 * @param fate how it stands
 * @param ticks for how long it has stood so
 */
public record Piece(Fate fate, int ticks) implements Component {
  /** How a piece stands. */
  public enum Fate {
    /** On the trolley, or on the table. */
    CARRIED,
    /** In the air, or off both. */
    FLYING,
    LOST
  }

  public boolean isLost() {
    return fate == Fate.LOST;
  }
}
