package dev.pekoe.collision;

import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.motion.Position;

/**
 * Systems that move entities in answer to collisions. A game adds those that it wants, in this
 * order, straight after {@link Collisions#detect}: they take an entity's path this tick to be the
 * last step of its velocity.
 */
public final class Response {
  private Response() {}

  /**
   * Stops {@link Slide} entities at {@link Solid} ones, and keeps their motion along the surface.
   */
  public static void slide(World world) {
    sliding(world, "Response::slide").run(world);
  }

  /**
   * Does all that {@link #slide} does, in its place, and lets entities with {@link Footing} walk.
   */
  public static void walk(World world) {
    Sliding sliding = sliding(world, "Response::walk");
    sliding.startWalking();
    sliding.run(world);
  }

  /**
   * Lets a body fall through the {@link OneWay} solids that it stands on, by moving its feet just
   * past their top. Call it before movement. Returns false, and does nothing, if the body stands on
   * any other solid.
   */
  public static boolean dropThrough(World world, Entity body) {
    Position at = world.get(body, Position.class);
    Position below = new Position(at.x(), at.y() + 2 * Surroundings.NEAR);
    boolean free = Space.of(world).fits(body, below.x(), below.y());
    if (free) {
      world.set(body, below);
    }
    return free;
  }

  /** Whether the ground slopes up from one box to the next, which lies one way along x. */
  @Internal("a crate is pushed along a slope even where it is wholly above or below its pusher")
  public static boolean slopeJoins(World world, Entity lower, Entity upper, double way) {
    Tiles tiles = world.service(Responder.class).solids.tiles;
    return tiles != null && new Ramps().join(world, tiles, lower, upper, way);
  }

  private static Sliding sliding(World world, String system) {
    Responder responder = afterDetection(world, system);
    if (responder.sliding == null) {
      responder.sliding = new Sliding(responder);
    }
    return responder.sliding;
  }

  /** Bounces {@link Bounce} entities off each other, by mass, and off {@link Solid} ones. */
  public static void bounce(World world) {
    Responder responder = afterDetection(world, "Response::bounce");
    if (responder.bouncing == null) {
      responder.bouncing = new Bouncing(responder);
    }
    responder.bouncing.run(world);
  }

  private static Responder afterDetection(World world, String system) {
    Responder responder = world.service(Responder.class);
    if (!responder.contacts.areCurrent()) {
      Warnings.once(
          system
              + " ran with no detection before it in the tick, so nothing collides. Add"
              + " Collisions::detect between Motion::move and it.");
    }
    return responder;
  }

  /** Keeps {@link Confined} entities within the world's {@link Bounds}. It needs no detection. */
  public static void confine(World world) {
    Confinement.run(world);
  }

  /**
   * Moves a {@link Solid} to a place, so that it pushes what is in its way, as one with a velocity
   * does. Setting its position is a jump, which pushes nothing. Tweens use this.
   */
  public static void glide(World world, Entity solid, Position to) {
    Position from = world.get(solid, Position.class);
    Limits.Range.COORDINATE.require(to.x(), "Position.x", "a glide");
    Limits.Range.COORDINATE.require(to.y(), "Position.y", "a glide");
    world.set(solid, to);
    if (world.hasService(Responder.class)) {
      world
          .service(Responder.class)
          .glide(solid, to.x() - from.x(), to.y() - from.y(), world.tick());
    }
  }
}
