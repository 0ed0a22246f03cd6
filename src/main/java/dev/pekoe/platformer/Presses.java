package dev.pekoe.platformer;

import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;

/**
 * How many ticks ago a body's buttons were pressed and it stood on the ground, which is all that
 * the jump buffer and coyote time need. A move that uses one up sets it to {@link #LONG_AGO}.
 */
record Presses(boolean jumpHeld, boolean dashHeld, int sinceJump, int sinceDash, int sinceGround)
    implements Component {
  static final int LONG_AGO = 1 << 30;

  private static final Presses NONE = new Presses(false, false, LONG_AGO, LONG_AGO, LONG_AGO);

  static void note(World world) {
    world
        .query(Intent.class, Slide.class, Velocity.class)
        .forEach(
            (body, intent, sides, velocity) -> {
              Presses last = Ticks.stateOf(world, body, Presses.class, NONE);
              world.add(
                  body,
                  new Presses(
                      intent.jump(),
                      intent.dash(),
                      aged(last.sinceJump, intent.jump() && !last.jumpHeld),
                      aged(last.sinceDash, intent.dash() && !last.dashHeld),
                      // A spring may have thrown it since response ran.
                      velocity.dy() < 0 ? LONG_AGO : aged(last.sinceGround, sides.blockedDown())));
            });
  }

  private static int aged(int ticks, boolean now) {
    return now ? 0 : Math.min(LONG_AGO, ticks + 1);
  }

  Presses afterJump() {
    return new Presses(jumpHeld, dashHeld, LONG_AGO, sinceDash, LONG_AGO);
  }

  Presses afterDash() {
    return new Presses(jumpHeld, dashHeld, sinceJump, LONG_AGO, sinceGround);
  }
}
