package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;

/**
 * Lets a body run.
 *
 * @param speed the top speed
 * @param acceleration how quickly it starts, stops and turns
 * @param drag how quickly it slows when it is above the top speed and still steered in that
 *     direction
 * @param airControl the factor that is applied to both rates in the air
 */
public record Run(double speed, double acceleration, double drag, double airControl)
    implements Component {
  /** Uses the defaults: 180, 2,000, 800 and 0.65. */
  public Run() {
    this(180, 2000, 800, 0.65);
  }

  static void apply(World world) {
    world
        .query(Run.class, Velocity.class, Presses.class)
        .forEach(
            (body, run, velocity, presses) -> {
              double way = WallJump.steering(world, body);
              boolean coasts = Math.abs(velocity.dx()) > run.speed && velocity.dx() * way > 0;
              double grip = presses.sinceGround() == 0 ? 1 : run.airControl;
              double rate = (coasts ? run.drag : run.acceleration) * grip;
              double dx = Ticks.approach(world, velocity.dx(), way * run.speed, rate);
              world.set(body, new Velocity(dx, velocity.dy()));
            });
  }
}
