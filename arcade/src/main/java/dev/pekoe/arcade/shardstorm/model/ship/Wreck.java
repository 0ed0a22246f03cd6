package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/**
 * Marks a ship that is down. It cannot fly or be hurt, but can turn, and fire plain shots.
 *
 * @param revival for how many ticks the other ship has been beside it
 */
public record Wreck(int revival) implements Component {
  public static final double REVIVAL_RADIUS = 170;
  public static final int REVIVAL_TICKS = 90;
}
