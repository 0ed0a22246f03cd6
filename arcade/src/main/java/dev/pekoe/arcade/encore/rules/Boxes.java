package dev.pekoe.arcade.encore.rules;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;

/**
 * Compares bodies with things where they have ended the tick. Contacts would not do: those are from
 * before walls have stopped anyone.
 */
final class Boxes {
  /** Boxes that are nearer than this touch, and do not overlap. */
  private static final double TOUCH = 0.01;

  private Boxes() {}

  static boolean overlap(World world, Entity body, Entity thing) {
    return isInLine(world, body, thing)
        && feet(world, body) > top(world, thing) + TOUCH
        && top(world, body) < feet(world, thing) - TOUCH;
  }

  static boolean standsOn(World world, Entity body, Entity thing) {
    return isInLine(world, body, thing)
        && world.get(body, Slide.class).blockedDown()
        && Math.abs(feet(world, body) - top(world, thing)) < TOUCH;
  }

  static double feet(World world, Entity entity) {
    return world.get(entity, Position.class).y() + world.get(entity, Collider.class).height() / 2;
  }

  private static double top(World world, Entity entity) {
    return world.get(entity, Position.class).y() - world.get(entity, Collider.class).height() / 2;
  }

  /** Whether one is over the other. The dead are nowhere. */
  private static boolean isInLine(World world, Entity body, Entity thing) {
    double apart = world.get(body, Position.class).x() - world.get(thing, Position.class).x();
    double widths =
        world.get(body, Collider.class).width() + world.get(thing, Collider.class).width();
    return Math.abs(apart) < widths / 2 - TOUCH
        && world.get(body, CollisionLayers.class).layers() != 0;
  }
}
