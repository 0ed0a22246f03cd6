package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/** A blade that circles the ship. */
public record Blade(int seat, double angle, int bluntTicks) implements Component {
  public static final double ORBIT = 105;
  public static final double RADIUS = 20;
  public static final double RADIANS_PER_TICK = 0.07;
  public static final int DAMAGE = 3;

  /** A blade is blunt for this long after it cuts something solid. */
  public static final int BLUNT_TICKS = 45;
}
