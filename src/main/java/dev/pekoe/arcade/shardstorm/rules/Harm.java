package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** What hurts the ship. */
final class Harm {
  private Harm() {}

  static void collide(World world) {
    Hull hull = Ship.hull(world);
    int safeTicks = Math.max(0, hull.safeTicks() - 1);
    double bites = Math.max(0, hull.bites() - Hull.BITES_HEALED_PER_SECOND * world.dt());
    world.set(Ship.entity(world), new Hull(hull.shield(), safeTicks, bites));
    CollisionEvents.of(world)
        .between(
            Hull.class,
            Hostile.class,
            (ship, other) -> {
              if (world.has(other, Mite.class)) {
                bite(world, other);
              } else {
                hit(world, Geometry.at(world, other));
              }
            });
  }

  /** The shield takes it. Failing that, time stops to offer a rewind, if one can be paid for. */
  static void hit(World world, Position from) {
    if (isSafe(world)) {
      return;
    }
    Effects.of(world).shake(18);
    Effects.of(world).flash(Palette.PINK);
    Sound.HIT.play(world, Ship.position(world));
    if (Ship.hull(world).shield() > 0) {
      absorb(world, from);
    } else if (world.state(Charge.class).ticks() >= Charge.LEAST_ESCAPE) {
      world.setState(new Doom(Doom.TICKS));
    } else {
      destroy(world);
    }
  }

  static void destroy(World world) {
    Entity ship = Ship.entity(world);
    Position at = Geometry.at(world, ship);
    world.setState(world.state(Run.class).entering(Phase.LOST));
    world.set(ship, new Velocity(0, 0));
    world.set(ship, new Appearance(1, 0, 3));
    Effects effects = Effects.of(world);
    effects.burst(at, new Burst(160, 900, 8, 1.4, Palette.CYAN));
    effects.ring(at, 520, Palette.WHITE);
    effects.shake(26);
    Sound.DEATH.play(world, at);
  }

  private static void bite(World world, Entity mite) {
    if (isSafe(world)) {
      return;
    }
    Position from = Geometry.at(world, mite);
    Mites.kill(world, mite);
    Hull hull = Ship.hull(world);
    double bites = hull.bites() + 1;
    world.set(Ship.entity(world), new Hull(hull.shield(), 0, bites));
    if (bites >= Hull.BITES_PER_HIT) {
      hit(world, from);
    }
  }

  private static void absorb(World world, Position from) {
    Entity ship = Ship.entity(world);
    Position at = Geometry.at(world, ship);
    int left = Ship.hull(world).shield() - 1;
    world.set(ship, new Hull(left, Hull.SAFE_TICKS, 0));
    Steering.push(world, ship, Geometry.direction(from, at), Hull.KNOCK_BACK);
    Effects.of(world).popUp(at, left == 0 ? "SHIELD DOWN" : "SHIELD " + left, 30, Palette.CYAN);
    Strikes.blast(world, at, Hull.PULSE_RADIUS, Palette.CYAN, Scoring.startChain(world, false));
  }

  private static boolean isSafe(World world) {
    return Ship.hull(world).safeTicks() > 0
        || Phase.in(world) != Phase.FIGHT
        || world.hasState(Doom.class)
        || Progress.share(world) >= 1;
  }
}
