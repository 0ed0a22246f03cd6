package dev.pekoe.collision;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.bounce.BounceSystem;
import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.mover.ConfineSystem;
import dev.pekoe.collision.internal.mover.NearbySolids;
import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.collision.internal.mover.SlideSystem;
import dev.pekoe.collision.internal.mover.SlopeProbe;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.motion.Position;

/**
 * The systems that move entities in response to collisions. Add the ones that you need, in the
 * order below, directly after {@link Collisions#detect}. They assume that an entity's path on this
 * tick was the last step of its velocity.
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
   * Replaces {@link #slide}. It does everything that that system does, and also lets entities with
   * {@link Footing} walk on slopes and ride platforms.
   */
  public static void walk(World world) {
    SlideSystem sliding = sliding(world, "Response::walk");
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
    Position below = new Position(at.x(), at.y() + 2 * NearbySolids.NEAR);
    boolean free =
        Space.of(world).fits(body, below.x(), below.y())
            && !world.service(ResponseContext.class).glides.contain(world, body, below);
    if (free) {
      world.set(body, below);
    }
    return free;
  }

  /**
   * Whether the ground slopes up from one box to the next, which lies one way along x.
   *
   * @hidden
   */
  @Internal("a crate is pushed along a slope even where it is wholly above or below its pusher")
  public static boolean slopeJoins(World world, Entity lower, Entity upper, double way) {
    TileGrids tiles = world.service(TileGrids.class);
    return !tiles.grids.isEmpty() && new SlopeProbe().join(world, tiles, lower, upper, way);
  }

  private static SlideSystem sliding(World world, String system) {
    ResponseContext context = afterDetection(world, system);
    if (context.sliding == null) {
      context.sliding = new SlideSystem(context);
    }
    return context.sliding;
  }

  /** Bounces {@link Bounce} entities off each other, by mass, and off {@link Solid} ones. */
  public static void bounce(World world) {
    ResponseContext context = afterDetection(world, "Response::bounce");
    if (context.bouncing == null) {
      context.bouncing = new BounceSystem(context);
    }
    ((BounceSystem) context.bouncing).run(world);
  }

  private static ResponseContext afterDetection(World world, String system) {
    ResponseContext context = world.service(ResponseContext.class);
    if (!context.contacts.areCurrent()) {
      Warnings.once(
          system
              + " ran with no detection before it in the tick, so nothing collides. Add"
              + " Collisions::detect between Motion::move and it.");
    }
    return context;
  }

  /** Keeps {@link Confined} entities within the world's {@link Bounds}. It needs no detection. */
  public static void confine(World world) {
    ConfineSystem.run(world);
  }

  /**
   * Moves a {@link Solid} to a position so that it pushes whatever is in its way, as if it had a
   * velocity. Setting its position directly would teleport it, and push nothing. Tweens use this
   * method.
   */
  public static void glide(World world, Entity solid, Position to) {
    Position from = world.get(solid, Position.class);
    Limits.Range.COORDINATE.require(to.x(), "Position.x", "a glide");
    Limits.Range.COORDINATE.require(to.y(), "Position.y", "a glide");
    world.set(solid, to);
    if (world.hasService(ResponseContext.class)) {
      ResponseContext context = world.service(ResponseContext.class);
      context.glides.add(solid, to.x() - from.x(), to.y() - from.y(), world.tick());
      TurnedColliders turned = context.contacts.broadPhase.sync.turned;
      if (turned != null) {
        turned.glide(solid, to.x() - from.x(), to.y() - from.y());
      }
    }
  }
}
