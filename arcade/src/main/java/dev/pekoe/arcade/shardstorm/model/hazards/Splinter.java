package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;

/** A needle of ice. It cracks what it meets as part of a chain, and never hurts a ship. */
public record Splinter(Entity chain) implements Component {
  public static final double SPEED = 1150;
  public static final double RADIUS = 6;
  public static final int DAMAGE = 2;

  /** How long it flies in a chain that a gold shot began, and in any other. */
  public static final double GOLD_SECONDS = 0.42;

  public static final double PLAIN_SECONDS = 0.2;

  /** Radians between the splinters of one break. */
  public static final double FAN = 0.5;

  public static final int FROM_LARGE_ICE = 2;
  public static final int FROM_MEDIUM_ICE = 5;

  /** The speed of the fragments of what it cracks. */
  public static final double LAUNCH = 520;
}
