package dev.pekoe.platformer;

import dev.pekoe.collision.Footing;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Velocity;
import java.util.Set;

/**
 * Adds a moving platform's speed to a jump from it. Stepping off a rising platform also keeps its
 * upward speed. Downward speed is never added.
 *
 * @param sideways the most horizontal speed to add
 * @param upwards the most upward speed to add
 * @param memoryTime how long the speed is remembered after the platform stops or the body leaves it
 */
public record LiftMomentum(double sideways, double upwards, double memoryTime)
    implements Component {
  /** Uses the defaults: 500, 260 and 0.15. */
  public LiftMomentum() {
    this(500, 260, 0.15);
  }

  static void apply(World world) {
    Set<Entity> jumpers = Moved.jumpers(world);
    world
        .query(LiftMomentum.class, Footing.class, Presses.class)
        .forEach(
            (body, momentum, footing, presses) -> {
              LiftSpeed lift = momentum.remembered(world, body, footing);
              Velocity own = world.get(body, Velocity.class);
              if (jumpers.contains(body)) {
                world.set(body, new Velocity(own.dx() + lift.dx(), own.dy() + lift.dy()));
                lift = LiftSpeed.NONE;
              } else if (presses.sinceGround() == 1 && lift.dy() < 0) {
                world.set(body, new Velocity(own.dx(), lift.dy()));
                lift = LiftSpeed.NONE;
              }
              world.add(body, lift);
            });
  }

  private LiftSpeed remembered(World world, Entity body, Footing footing) {
    if (footing.groundDx() != 0 || footing.groundDy() != 0) {
      return new LiftSpeed(
          Maths.clamp(footing.groundDx(), -sideways, sideways),
          Maths.clamp(footing.groundDy(), -upwards, 0),
          Ticks.in(world, memoryTime));
    }
    LiftSpeed last = Ticks.stateOf(world, body, LiftSpeed.class, LiftSpeed.NONE);
    return last.ticksLeft() == 0
        ? LiftSpeed.NONE
        : new LiftSpeed(last.dx(), last.dy(), last.ticksLeft() - 1);
  }
}
