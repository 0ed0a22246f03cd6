package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Warnings;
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
    Responder responder = afterDetection(world, "Response::slide");
    if (responder.sliding == null) {
      responder.sliding = new Sliding(responder);
    }
    responder.sliding.run(world);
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
