package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Feel;
import dev.pekoe.arcade.encore.model.Layers;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.things.Spikes;
import dev.pekoe.arcade.encore.model.things.Turret;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/** Spikes, pits, turrets and being crushed. With the assist, none of them kills. */
final class Hazards {
  private Hazards() {}

  static void harm(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.betweenTiles(Performer.class, Spikes.class, (body, tile) -> hurt(world, body));
    events.crushedBetween(Performer.class, Solid.class, (body, solid) -> hurt(world, body));
    double bottom = world.state(Bounds.class).bottom();
    for (Entity body : world.query(Performer.class).entities()) {
      if (Boxes.feet(world, body) > bottom - 1) {
        hurt(world, body);
      }
    }
  }

  private static void hurt(World world, Entity body) {
    boolean acting = world.get(body, Performer.class).condition() == Performer.Condition.ACTING;
    if (!Assist.isOn(world)) {
      Cast.kill(world, body);
    } else if (acting && world.get(body, Slide.class).blockedDown()) {
      Props.toss(world, body, Feel.RESCUE_SPEED);
      Cue.Kind.RESCUE.emit(world, body);
    }
  }

  static void aimTurrets(World world) {
    world
        .query(Turret.class, Position.class)
        .forEach(
            (entity, turret, at) -> {
              Entity target = oldestInSight(world, at);
              if (target == null) {
                world.set(entity, new Turret(null, 0, turret.aim(), turret.firedOn()));
                return;
              }
              boolean isNew = !target.equals(turret.target());
              if (isNew) {
                Cue.Kind.AIM.emit(world, entity);
              }
              int charge = isNew ? 1 : turret.charge() + 1;
              Position aim = world.get(target, Position.class);
              if (charge < Turret.CHARGE) {
                world.set(entity, new Turret(target, charge, aim, turret.firedOn()));
              } else {
                world.set(entity, new Turret(target, 0, aim, world.tick()));
                fireAt(world, target);
              }
            });
  }

  private static void fireAt(World world, Entity target) {
    Cue.Kind.SHOT.emit(world, target);
    if (world.has(target, Player.class) && !Assist.isOn(world)) {
      Cast.kill(world, target);
    }
  }

  private static @Nullable Entity oldestInSight(World world, Position eye) {
    Entity oldest = null;
    int order = Integer.MAX_VALUE;
    for (Entity body : world.query(Performer.class).entities()) {
      Performer performer = world.get(body, Performer.class);
      Position at = world.get(body, Position.class);
      if (performer.order() < order
          && performer.condition() != Performer.Condition.DEAD
          && Space.of(world).ray(eye.x(), eye.y(), at.x(), at.y(), Layers.WALL | Layers.CRATE)
              == null) {
        oldest = body;
        order = performer.order();
      }
    }
    return oldest;
  }
}
