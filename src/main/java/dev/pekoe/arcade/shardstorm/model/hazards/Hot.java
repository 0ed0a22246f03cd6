package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.math.Maths;

/**
 * Marks a fast rock, a fragment, which cracks what it hits.
 *
 * @param chain the chain that it adds to
 * @param speed its speed before this tick's bounces
 * @param ticks for how long it has flown
 */
public record Hot(Entity chain, double speed, int ticks) implements Component {
  /** Radians between a fragment's path and that of the blow. */
  public static final double SPLAY = 0.36;

  /** Below this speed a fragment cracks nothing. */
  public static final double COOL_SPEED = 300;

  public static final double LIGHT_LAUNCH = 340;
  public static final double HEAVY_LAUNCH = 960;

  /** A crack frees a little energy, so a chain that finds rocks quickly keeps its speed. */
  public static final double PASSED_ON = 1.12;

  public static final int DAMAGE = 7;

  /** A new fragment is left alone by shots and its own siblings for this long. */
  public static final int FRESH_TICKS = 8;

  /** How fast a shot of some focus sends fragments off. */
  public static double launchSpeed(double focus) {
    return Maths.lerp(LIGHT_LAUNCH, HEAVY_LAUNCH, focus);
  }
}
