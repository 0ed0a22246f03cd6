package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Strikes.Blow;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import org.jspecify.annotations.Nullable;

/**
 * Shots. Holding fire gives many light ones; a pause focuses the next into a heavy one, which
 * flings fragments far.
 */
final class Guns {
  static final double SHOT_SPEED = 1500;
  static final double SHOT_RADIUS = 7;
  static final double SHOT_SECONDS = 0.8;
  static final int RELOAD_TICKS = 10;
  static final int FOCUSED_TICKS = 40;

  /** The focus from which a shot counts as heavy. */
  static final double HEAVY = 0.75;

  private static final double FAN = 0.16;
  private static final double SPLASH = 30;
  private static final double SEEKING_RANGE = 420;
  private static final double REBOUND_RANGE = 700;

  /** Radians that a shot turns by as it comes off a target. */
  private static final double GLANCE = 1.9;

  private static final Burst MUZZLE = new Burst(6, 620, 5, 0.16, 0xd8f8ff);

  record Cannon(int idleTicks) implements Component {
    /** From 0 to 1. */
    double focus() {
      return Maths.clamp(
          (idleTicks - RELOAD_TICKS) / (double) (FOCUSED_TICKS - RELOAD_TICKS), 0, 1);
    }
  }

  record Shot(double focus, int pierces, int bounces) implements Component {}

  private Guns() {}

  static void fire(World world) {
    Entity ship = Flight.ship(world);
    Cannon cannon = world.get(ship, Cannon.class);
    Position at = Arena.at(world, ship);
    if (cannon.idleTicks() < RELOAD_TICKS
        || !Keys.fires(InputState.of(world))
        || Director.phase(world) == Phase.LOST) {
      world.set(ship, new Cannon(Math.min(FOCUSED_TICKS, cannon.idleTicks() + 1)));
      if (cannon.idleTicks() == FOCUSED_TICKS - 1) {
        Sound.FOCUSED.play(world, at);
      }
      return;
    }
    double heading = Flight.heading(world);
    double focus = cannon.focus();
    world.set(ship, new Cannon(1));
    shoot(world, at, heading, focus);
    if (Upgrade.SPREAD.rank(world) > (focus >= HEAVY ? 0 : 1)) {
      shoot(world, at, heading - FAN, 0.7 * focus);
      shoot(world, at, heading + FAN, 0.7 * focus);
    }
    for (int quarter = 1; quarter <= 3; quarter++) {
      if (Upgrade.TAIL_GUN.rank(world) > quarter % 2) {
        shoot(world, at, heading + quarter * Math.PI / 2, 0.7 * focus);
      }
    }
    Flight.push(world, heading, -12 - 60 * focus);
    Effects.of(world).shake(3 * focus);
    (focus >= HEAVY ? Sound.HEAVY_SHOT : Sound.SHOT).play(world, at);
  }

  /** Readies a heavy shot at once. */
  static void focus(World world) {
    if (world.get(Flight.ship(world), Cannon.class).idleTicks() < FOCUSED_TICKS - 1) {
      world.set(Flight.ship(world), new Cannon(FOCUSED_TICKS - 1));
    }
  }

  private static void shoot(World world, Position ship, double heading, double focus) {
    int bounces = Upgrade.RICOCHET.rank(world);
    world.spawn(
        new Shot(focus, Math.max(0, 2 * Upgrade.PIERCE.rank(world) - 1), bounces),
        Arena.ahead(ship, heading, 8),
        Velocity.towards(heading, SHOT_SPEED),
        new CircleCollider(SHOT_RADIUS),
        new CollisionLayers(Arena.SHOTS, Arena.ROCKS | Arena.FOES | Arena.MITES),
        new Fast(),
        new Lifetime(SHOT_SECONDS * (bounces > 0 ? 1.6 : 1)));
    Effects.of(world).spray(Arena.ahead(ship, heading, 34), MUZZLE, heading, 0.5);
  }

  static void hit(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.beganBetween(
        Shot.class,
        Hostile.class,
        (entity, target) -> {
          if (Rocks.isFresh(world, target)) {
            return;
          }
          Shot shot = world.get(entity, Shot.class);
          Contact contact = events.contact(entity, target);
          Position at = new Position(contact.x(), contact.y());
          boolean heavy = shot.focus() >= HEAVY;
          int seeking = Upgrade.SEEKER.rank(world);
          double heading = Arena.direction(world.get(entity, Velocity.class));
          Velocity normal = new Velocity(contact.normalX(), contact.normalY());
          if (world.has(target, Mite.class)) {
            Flock.swat(world, at, SPLASH * (1 + shot.focus()) * (1 + 0.25 * seeking));
          } else {
            Entity chain = Scoring.startChain(world, heavy);
            Strikes.strike(
                world,
                target,
                new Blow(
                    cut(heading, normal),
                    Rocks.launchSpeed(shot.focus()),
                    heavy ? 4 + 3 * seeking : 1,
                    heavy && Upgrade.SHATTER.rank(world) > 0,
                    chain));
            if (heavy) {
              Gadgets.afterHeavyHit(world, at, target, chain);
            }
          }
          if (shot.pierces() > 0) {
            world.set(entity, new Shot(0.7 * shot.focus(), shot.pierces() - 1, shot.bounces()));
          } else if (shot.bounces() > 0 && !world.has(target, Mite.class)) {
            // It goes the other way from the fragments, as a cue ball does.
            double aside =
                Maths.wrapAngle(Arena.direction(normal) - heading) > 0 ? -GLANCE : GLANCE;
            rebound(world, entity, at, heading + aside, 0.7 * shot.focus());
          } else {
            world.despawn(entity);
          }
        });
  }

  /**
   * As in billiards, a glancing shot sends its target off to the side: halfway between the shot's
   * line and the normal.
   */
  static double cut(double heading, Velocity normal) {
    return heading + Maths.wrapAngle(Arena.direction(normal) - heading) / 2;
  }

  static void guide(World world) {
    int seeking = Upgrade.SEEKER.rank(world);
    world
        .query(Shot.class, Position.class, Velocity.class)
        .forEach(
            (entity, shot, at, velocity) -> {
              if (Arena.depth(at) < 0) {
                meetWall(world, entity, shot, at, velocity);
              } else if (seeking > 0) {
                Position ahead = Arena.ahead(at, Arena.direction(velocity), SEEKING_RANGE / 2);
                Entity target =
                    targetNear(
                        world,
                        ahead,
                        SEEKING_RANGE / 2,
                        Arena.FOES | Arena.MITES | (seeking > 1 ? Arena.ROCKS : 0));
                if (target != null) {
                  Arena.curve(world, entity, Arena.at(world, target), 3.5 * seeking);
                }
              }
            });
  }

  private static @Nullable Entity targetNear(World world, Position at, double radius, int layers) {
    Entity nearest = Space.of(world).nearest(at.x(), at.y(), radius, layers);
    return nearest != null && world.isAlive(nearest) ? nearest : null;
  }

  private static void meetWall(
      World world, Entity entity, Shot shot, Position at, Velocity velocity) {
    Position inside =
        new Position(Maths.clamp(at.x(), 0, Arena.WIDTH), Maths.clamp(at.y(), 0, Arena.HEIGHT));
    Effects.of(world).burst(inside, new Burst(4, 220, 4, 0.25, Arena.CYAN));
    if (shot.bounces() == 0) {
      world.despawn(entity);
      return;
    }
    Velocity mirrored =
        new Velocity(
            inside.x() == at.x() ? velocity.dx() : -velocity.dx(),
            inside.y() == at.y() ? velocity.dy() : -velocity.dy());
    rebound(
        world,
        entity,
        inside,
        Arena.direction(mirrored),
        Upgrade.RICOCHET.rank(world) > 1 ? 1 : shot.focus());
  }

  /** Sends a shot on from a place, at a target if one lies roughly along its new heading. */
  private static void rebound(
      World world, Entity entity, Position from, double heading, double focus) {
    Position ahead = Arena.ahead(from, heading, REBOUND_RANGE / 2 + 4 * SHOT_RADIUS);
    Entity target = targetNear(world, ahead, REBOUND_RANGE / 2, Arena.FOES | Arena.ROCKS);
    double aim =
        target == null
            ? heading
            : Arena.lead(
                from, Arena.at(world, target), world.get(target, Velocity.class), SHOT_SPEED);
    Shot shot = world.get(entity, Shot.class);
    world.set(entity, from);
    world.set(entity, Velocity.towards(aim, SHOT_SPEED));
    world.set(entity, new Lifetime(SHOT_SECONDS));
    world.set(entity, new Shot(focus, shot.pierces(), shot.bounces() - 1));
  }
}
