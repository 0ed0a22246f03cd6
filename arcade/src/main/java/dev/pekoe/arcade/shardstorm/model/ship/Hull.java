package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/**
 * What the ship can still take.
 *
 * @param shield the hits that it can take before a fatal one
 * @param safeTicks for how much longer nothing hurts it
 * @param bites the mites' bites that have not yet healed
 */
public record Hull(int shield, int safeTicks, double bites) implements Component {
  public static final int FULL_SHIELD = 3;
  public static final int SAFE_TICKS = 110;

  /** A run starts with this much safety, for whoever flies before they fire. */
  public static final int FIRST_SAFE_TICKS = 240;

  /** Mites only bite. This many bites in a short time count as a hit. */
  public static final double BITES_PER_HIT = 8;

  public static final double BITES_HEALED_PER_SECOND = 2;

  /** A shield that takes a hit throws the ship back at this speed, and clears a circle round it. */
  public static final double KNOCK_BACK = 260;

  public static final double PULSE_RADIUS = 190;
}
