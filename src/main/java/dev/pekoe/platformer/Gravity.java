package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/**
 * Pulls an entity that has a {@link Velocity} downwards.
 *
 * @param acceleration in units per second squared
 * @param topSpeed the highest falling speed
 */
public record Gravity(double acceleration, double topSpeed) implements Component {
  /** Uses the defaults: 1,800 and 320. */
  public Gravity() {
    this(1800, 320);
  }

  /**
   * The system, for a game that wants gravity without {@link Platformer}. Run it before movement.
   */
  public static void apply(World world) {
    for (Table table : world.query(Gravity.class, Velocity.class).tables()) {
      GravityColumns gravity = GravityColumns.of(table);
      double[] dy = VelocityColumns.of(table).dy;
      for (int row = 0; row < table.size(); row++) {
        dy[row] = Ticks.approach(world, dy[row], gravity.topSpeed[row], gravity.acceleration[row]);
      }
    }
  }
}
