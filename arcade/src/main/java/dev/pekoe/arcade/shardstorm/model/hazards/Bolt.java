package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** An enemy's shot. */
public record Bolt() implements Component {
  public static final double RADIUS = 8;
}
