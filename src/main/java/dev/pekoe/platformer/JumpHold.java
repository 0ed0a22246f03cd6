package dev.pekoe.platformer;

import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;
import java.util.Set;

/** The speed that a jump set out with, and for how many more ticks the button can keep it up. */
record JumpHold(double dy, int ticksLeft) implements Component {
  static final JumpHold NONE = new JumpHold(0, 0);

  /** A ceiling met this early does not end the hold, so a jump can slip out from under an edge. */
  private static final double CEILING_GRACE = 0.05;

  static void apply(World world) {
    Set<Entity> jumpers = Moved.jumpers(world);
    world
        .query(Jump.class, Intent.class, Velocity.class)
        .with(Presses.class)
        .forEach(
            (body, jump, intent, velocity) -> {
              if (jumpers.contains(body)) {
                world.add(body, new JumpHold(velocity.dy(), Ticks.in(world, jump.holdTime())));
              } else if (intent.jump()) {
                hold(world, body, jump, velocity);
              } else {
                world.add(body, NONE);
              }
            });
  }

  private static void hold(World world, Entity body, Jump jump, Velocity velocity) {
    JumpHold hold = Ticks.stateOf(world, body, JumpHold.class, NONE);
    Slide sides = world.get(body, Slide.class);
    boolean early = hold.ticksLeft > Ticks.in(world, jump.holdTime() - CEILING_GRACE);
    boolean lasts = hold.ticksLeft > 0 && (early || !sides.blockedUp());
    double dy = velocity.dy();
    if (lasts) {
      dy = Math.min(dy, hold.dy);
    } else if (Math.abs(dy) < jump.floatSpeed()
        && !sides.blockedDown()
        && !WallSlide.isUnderWay(world, body)
        && world.has(body, Gravity.class)) {
      dy -= world.get(body, Gravity.class).acceleration() * world.dt() / 2;
    }
    world.set(body, new Velocity(velocity.dx(), dy));
    world.add(body, lasts ? new JumpHold(hold.dy, hold.ticksLeft - 1) : NONE);
  }
}
