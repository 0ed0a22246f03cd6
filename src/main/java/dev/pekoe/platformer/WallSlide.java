package dev.pekoe.platformer;

import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Velocity;

/**
 * Slows a falling body while it presses against a wall. Its grip fades until it falls at the normal
 * speed, and is restored by landing, jumping or dashing.
 *
 * @param speed the highest sliding speed at first
 * @param fadeTime how long the grip takes to fade, in seconds
 */
public record WallSlide(double speed, double fadeTime) implements Component {
  /** Uses the defaults: 40 and 1.2. */
  public WallSlide() {
    this(40, 1.2);
  }

  static void apply(World world) {
    world
        .query(WallSlide.class, Gravity.class, Velocity.class)
        .with(Presses.class)
        .forEach(
            (body, slide, gravity, velocity) -> {
              Slide sides = world.get(body, Slide.class);
              double way = WallJump.steering(world, body);
              boolean renewed =
                  sides.blockedDown() || velocity.dy() < 0 || Dash.isUnderWay(world, body);
              boolean presses =
                  (way < 0 && sides.blockedLeft()) || (way > 0 && sides.blockedRight());
              int ticks =
                  renewed ? 0 : Ticks.stateOf(world, body, WallGrip.class, WallGrip.FRESH).ticks();
              boolean slides = presses && !renewed;
              if (slides) {
                double faded =
                    Math.min(1, ticks++ / Math.max(1.0, Ticks.in(world, slide.fadeTime)));
                double most = Maths.lerp(slide.speed, gravity.topSpeed(), faded);
                world.set(body, new Velocity(velocity.dx(), Math.min(velocity.dy(), most)));
              }
              world.add(body, new WallGrip(slides, ticks));
            });
  }

  static boolean isUnderWay(World world, Entity body) {
    return world.has(body, WallSlide.class)
        && Ticks.stateOf(world, body, WallGrip.class, WallGrip.FRESH).sliding();
  }
}
