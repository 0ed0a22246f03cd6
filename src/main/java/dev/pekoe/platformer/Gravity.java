package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/**
 * Pulls an entity that has a {@link Velocity} down.
 *
 * @param acceleration in units a second, each second
 * @param topSpeed the fastest that it falls
 */
public record Gravity(double acceleration, double topSpeed) implements Component {
  /** The preset: 1,800 and 320. */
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
