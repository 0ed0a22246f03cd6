package dev.pekoe.platformer;

import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;

/**
 * Lets a body jump, higher the longer the button is held, and drop through one-way platforms. Times
 * are in seconds.
 *
 * @param speed the upward speed
 * @param holdTime how long holding the button maintains that speed
 * @param boost the horizontal speed that is added in the direction of steering
 * @param floatSpeed while the button is held, gravity is halved whenever the vertical speed is
 *     below this
 * @param coyoteTime how long after leaving the ground the body can still jump
 * @param bufferTime how long a press is remembered if the body cannot jump yet
 */
public record Jump(
    double speed,
    double holdTime,
    double boost,
    double floatSpeed,
    double coyoteTime,
    double bufferTime)
    implements Component {
  /** Uses the defaults: 210, 0.2, 80, 80, 0.1 and 0.08. A full jump then clears three tiles. */
  public Jump() {
    this(210, 0.2, 80, 80, 0.1, 0.08);
  }

  static void apply(World world) {
    world
        .query(Jump.class, Intent.class, Presses.class)
        .forEach(
            (body, jump, intent, presses) -> {
              if (jump.isWanted(world, presses)
                  && presses.sinceGround() <= Ticks.in(world, jump.coyoteTime)) {
                world.set(body, presses.afterJump());
                jump.leaveGround(world, body, intent, presses.sinceGround() == 0);
              }
            });
  }

  boolean isWanted(World world, Presses presses) {
    return presses.sinceJump() <= Ticks.in(world, bufferTime);
  }

  private void leaveGround(World world, Entity body, Intent intent, boolean standing) {
    Velocity velocity = world.get(body, Velocity.class);
    if (standing && intent.y() > 0.5 && Response.dropThrough(world, body)) {
      // Or a platform that is going down would get under its feet again.
      double sinking = Ticks.stateOf(world, body, Footing.class, new Footing()).groundDy();
      world.set(body, new Velocity(velocity.dx(), velocity.dy() + Math.max(0, sinking)));
      world.emit(new Moved(body, Moved.Kind.DROP));
    } else {
      world.set(body, new Velocity(velocity.dx() + boost * intent.x(), -speed));
      world.emit(new Moved(body, Moved.Kind.JUMP));
    }
  }
}
