package dev.pekoe.platformer;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Sets up a platform game: it adds the systems for all of the moves, and spawns bodies. */
public final class Platformer {
  private Platformer() {}

  /**
   * Adds every move, then movement, detection and {@link Response#walk}. Set each {@link Intent},
   * and move lifts, in a system before these.
   */
  public static Schedule addTo(Schedule systems) {
    return addTo(systems, world -> true);
  }

  /**
   * Adds the same systems, but runs them only while the condition is true. At other times every
   * body is frozen.
   */
  public static Schedule addTo(Schedule systems, Predicate<World> running) {
    BiConsumer<String, GameSystem> add =
        (name, system) ->
            systems.add(
                name,
                world -> {
                  if (running.test(world)) {
                    system.run(world);
                  }
                });
    add.accept("presses", Presses::note);
    add.accept("run", Run::apply);
    add.accept("gravity", Gravity::apply);
    add.accept("wall slide", WallSlide::apply);
    add.accept("jump", Jump::apply);
    add.accept("wall jump", WallJump::apply);
    add.accept("lift momentum", LiftMomentum::apply);
    add.accept("jump hold", JumpHold::apply);
    add.accept("dash", Dash::apply);
    add.accept("corners", CornerCorrection::apply);
    add.accept("push", Pushing::apply);
    add.accept("move", Motion::move);
    add.accept("collide", Collisions::detect);
    add.accept("walk", Response::walk);
    add.accept("stance", Stance::note);
    return systems;
  }

  /**
   * Launches a body, as a spring or a hit would. Use this instead of setting its velocity, because
   * it also ends a dash, a held jump or a wall jump, any of which would override that velocity.
   */
  public static void launch(World world, Entity body, Velocity velocity) {
    Dash.end(world, body);
    if (world.has(body, JumpHold.class)) {
      world.set(body, JumpHold.NONE);
    }
    if (world.has(body, WallKick.class)) {
      world.set(body, WallKick.NONE);
    }
    world.set(body, velocity);
  }

  /**
   * Spawns a box that falls and walks. Pass its moves and any other components after the size. A
   * component that you pass replaces the default one of the same type.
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
