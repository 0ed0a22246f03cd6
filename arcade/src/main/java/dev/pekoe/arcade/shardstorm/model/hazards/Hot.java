package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/**
 * Marks a fast rock, a fragment, which cracks what it hits.
 *
 * @param chain the chain that it adds to
 * @param speed its speed before this tick's bounces
 * @param ticks for how long it has flown
 * @param players whether a ship set it off
 */
public record Hot(Entity chain, double speed, int ticks, boolean players) implements Component {
  /** Radians between a fragment's path and that of the blow. */
  public static final double SPLAY = 0.36;

  /** Below this speed a fragment cracks nothing. */
  public static final double COOL_SPEED = 300;

  public static final double PLAIN_LAUNCH = 340;
  public static final double GOLD_LAUNCH = 960;

  /** A crack frees a little energy, so a chain that finds rocks quickly keeps its speed. */
  public static final double PASSED_ON = 1.12;

  public static final int DAMAGE = 7;

  /** A new fragment is left alone by shots and its own siblings for this long. */
  public static final int FRESH_TICKS = 8;

  /** A fragment is kicked only so early in its flight, or it would fly for ever. */
  private static final int YOUNG_TICKS = 60;

  /** Whether an entity is a fragment that a bumper may still kick. */
  public static boolean isYoung(World world, Entity entity) {
    return world.has(entity, Hot.class) && world.get(entity, Hot.class).ticks < YOUNG_TICKS;
  }

  /** Whether an entity is a fragment that a ship set off, which a comet is not. */
  public static boolean isPlayers(World world, Entity entity) {
    return world.has(entity, Hot.class) && world.get(entity, Hot.class).players;
  }

  /** How fast a shot of some focus sends fragments off. */
  public static double launchSpeed(double focus) {
    return Maths.lerp(PLAIN_LAUNCH, GOLD_LAUNCH, focus);
  }
}
