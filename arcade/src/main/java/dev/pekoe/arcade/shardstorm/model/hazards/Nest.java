package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** Where a swarm pours in. */
public record Nest(int mitesLeft) implements Component {
  /** A wave has one nest for each so many of its mites. */
  public static final int MITES = 500;

  public static final int POURED_PER_TICK = 4;
}
