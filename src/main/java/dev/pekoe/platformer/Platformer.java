package dev.pekoe.platformer;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Puts the moves together. */
public final class Platformer {
  private Platformer() {}

  /**
   * Adds every move, then movement, detection and {@link Response#walk}. Set each {@link Intent},
   * and move lifts, in a system before these.
   */
  public static Schedule addTo(Schedule systems) {
    return systems
        .add("presses", Presses::note)
        .add("run", Run::apply)
        .add("gravity", Gravity::apply)
        .add("wall slide", WallSlide::apply)
        .add("jump", Jump::apply)
        .add("wall jump", WallJump::apply)
        .add("lift momentum", LiftMomentum::apply)
        .add("jump hold", JumpHold::apply)
        .add("dash", Dash::apply)
        .add("corners", CornerCorrection::apply)
        .add("push", Pushable::apply)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("walk", Response::walk)
        .add("stance", Stance::note);
  }

  /**
   * Spawns a box that falls and walks, with more components, such as its moves. One of those
   * replaces a preset of the same type.
   */
  public static Entity spawn(
      World world, Position at, double width, double height, Component... more) {
    Entity body =
        world.spawn(
            at,
            new Collider(width, height),
            new Velocity(0, 0),
            new Slide(),
            new Footing(),
            new Gravity(),
            new Intent(),
            new Stance());
    for (Component component : more) {
      world.add(body, component);
    }
    return body;
  }
}
