package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** Announces what is about to land. */
public record Portal(Kind kind) implements Component {
  /** A boss's portal takes twice as long. */
  public static final double WARNING_SECONDS = 1.4;

  /** Between the ship and the edge of what lands. */
  public static final double CLEARANCE = 130;

  /** The least distance from the ship at which a portal opens. */
  public static final double ROCK_DISTANCE = 400;

  public static final double FOE_DISTANCE = 600;
  public static final double WALL_MARGIN = 30;
}
