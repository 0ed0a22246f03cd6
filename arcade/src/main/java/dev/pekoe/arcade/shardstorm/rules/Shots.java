package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Contact;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The ship's shots in flight: what they hit, and how they seek and rebound. */
final class Shots {
  private static final Burst ON_WALL = new Burst(4, 220, 4, 0.25, Palette.CYAN);

  private Shots() {}

  static void hit(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.beganBetween(
        Shot.class,
        Hostile.class,
        (shot, target) -> {
          if (world.has(target, Bolt.class)) {
            world.despawn(target);
          } else if (!Rocks.isFresh(world, target)) {
            hit(world, shot, target, events.contact(shot, target));
          }
        });
  }

  private static void hit(World world, Entity entity, Entity target, Contact contact) {
    Shot shot = world.get(entity, Shot.class);
    Position at = new Position(contact.x(), contact.y());
    Velocity normal = new Velocity(contact.normalX(), contact.normalY());
    double heading = Geometry.direction(world.get(entity, Velocity.class));
    if (world.has(target, Mite.class)) {
      splash(world, shot, at);
    } else {
      strike(world, shot, target, at, Geometry.cut(heading, normal));
    }

    if (shot.pierces() > 0) {
      world.set(entity, shot.with(shot.focus(), shot.pierces() - 1, shot.bounces()));
    } else if (shot.bounces() > 0 && !world.has(target, Mite.class)) {
      // It goes the other way from the fragments, as a cue ball does.
      boolean cutClockwise = Maths.wrapAngle(Geometry.direction(normal) - heading) > 0;
      double focusLeft = Shot.LESSER_FOCUS * shot.focus();
      double glance = UpgradeTuning.RICOCHET_GLANCE;
      rebound(world, entity, at, cutClockwise ? heading - glance : heading + glance, focusLeft);
    } else {
      world.despawn(entity);
    }
  }

  static void guide(World world) {
    world
        .query(Position.class, Velocity.class)
        .with(Shot.class)
        .forEach(
            (shot, at, velocity) -> {
              int seeker = owner(world, world.get(shot, Shot.class)).rank(Upgrade.SEEKER);
              if (Arena.depth(at) < 0) {
                meetWall(world, shot, at, velocity);
              } else if (seeker > 0) {
                seek(world, shot, at, Geometry.direction(velocity), seeker);
              }
            });
  }

  private static Ship owner(World world, Shot shot) {
    return Ship.of(world, shot.seat());
  }

  private static void splash(World world, Shot shot, Position at) {
    double widened =
        1 + UpgradeTuning.SEEKER_SPLASH_PER_RANK * owner(world, shot).rank(Upgrade.SEEKER);
    Mites.swat(world, at, Shot.SPLASH * (1 + shot.focus()) * widened);
  }

  private static void strike(World world, Shot shot, Entity target, Position at, double heading) {
    boolean gold = shot.isGold();
    Ship ship = owner(world, shot);
    Entity chain = Scoring.chainForShot(world, shot);
    int extra = UpgradeTuning.SEEKER_DAMAGE_PER_RANK * ship.rank(Upgrade.SEEKER);
    int damage =
        (gold ? Shot.GOLD_DAMAGE + extra : Shot.PLAIN_DAMAGE)
            + (ship.rank(Upgrade.PIERCE) > 1 ? UpgradeTuning.PIERCE_DAMAGE : 0);
    boolean shatters = gold && ship.rank(Upgrade.SHATTER) > 0;
    double speed = Hot.launchSpeed(shot.focus());
    Strikes.strike(world, target, new Blow(heading, speed, damage, shatters, chain));
    if (gold) {
      Wells.open(world, ship, at);
      Gadgets.arc(world, ship, at, target, chain);
    }
  }

  private static void seek(World world, Entity shot, Position at, double heading, int rank) {
    double radius = UpgradeTuning.SEEKER_RANGE / 2;
    int layers = Layers.FOES | Layers.MITES | (rank > 1 ? Layers.ROCKS : 0);
    Entity target = Nearby.nearest(world, Geometry.ahead(at, heading, radius), radius, layers);
    if (target != null) {
      double rate = UpgradeTuning.SEEKER_TURN_PER_RANK * rank;
      Steering.curve(world, shot, Geometry.at(world, target), rate);
    }
  }

  private static void meetWall(World world, Entity entity, Position at, Velocity velocity) {
    Shot shot = world.get(entity, Shot.class);
    Position inside =
        new Position(Maths.clamp(at.x(), 0, Arena.WIDTH), Maths.clamp(at.y(), 0, Arena.HEIGHT));
    Effects.of(world).burst(inside, ON_WALL);
    if (shot.bounces() == 0) {
      world.despawn(entity);
      return;
    }
    Velocity mirrored =
        new Velocity(
            inside.x() == at.x() ? velocity.dx() : -velocity.dx(),
            inside.y() == at.y() ? velocity.dy() : -velocity.dy());
    double focus = owner(world, shot).rank(Upgrade.RICOCHET) > 1 ? 1 : shot.focus();
    rebound(world, entity, inside, Geometry.direction(mirrored), focus);
  }

  /** Sends a shot on from a place, at a target if one lies roughly along its new heading. */
  private static void rebound(
      World world, Entity entity, Position from, double heading, double focus) {
    double radius = UpgradeTuning.RICOCHET_RANGE / 2;
    Position ahead = Geometry.ahead(from, heading, radius + 4 * Shot.RADIUS);
    Entity target = Nearby.nearest(world, ahead, radius, Layers.FOES | Layers.ROCKS);
    double aim = heading;
    if (target != null) {
      Velocity course = world.get(target, Velocity.class);
      aim = Geometry.lead(from, Geometry.at(world, target), course, Shot.SPEED);
    }
    Shot shot = world.get(entity, Shot.class);
    world.set(entity, from);
    world.set(entity, Velocity.towards(aim, Shot.SPEED));
    world.set(entity, new Lifetime(Shot.SECONDS));
    world.set(entity, shot.with(focus, shot.pierces(), shot.bounces() - 1));
  }
}
