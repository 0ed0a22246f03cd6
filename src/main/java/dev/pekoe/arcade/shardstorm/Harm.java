package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.TimeTravel.Doom;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** What hurts the ship. */
final class Harm {
  static final int FULL_SHIELD = 3;
  static final int SAFE_TICKS = 110;

  /** Mites only bite. This many bites in a short time count as a hit. */
  static final double BITES_PER_HIT = 8;

  private static final double BITES_HEALED_PER_SECOND = 2;
  private static final double PULSE_RADIUS = 190;

  record Hull(int shield, int safeTicks, double bites) implements Component {}

  private Harm() {}

  static Hull hull(World world) {
    return world.get(Flight.ship(world), Hull.class);
  }

  static void collide(World world) {
    Entity ship = Flight.ship(world);
    Hull before = hull(world);
    world.set(
        ship,
        new Hull(
            before.shield(),
            Math.max(0, before.safeTicks() - 1),
            Math.max(0, before.bites() - BITES_HEALED_PER_SECOND * world.dt())));
    CollisionEvents.of(world)
        .between(
            Hull.class,
            Hostile.class,
            (entity, other) -> {
              Position from = Arena.at(world, other);
              if (!world.has(other, Mite.class)) {
                hit(world, from);
              } else if (!isSafe(world)) {
                Flock.kill(world, other);
                Hull hull = hull(world);
                world.set(ship, new Hull(hull.shield(), 0, hull.bites() + 1));
                if (hull.bites() + 1 >= BITES_PER_HIT) {
                  hit(world, from);
                }
              }
            });
  }

  static void hit(World world, Position from) {
    if (isSafe(world)) {
      return;
    }
    Entity ship = Flight.ship(world);
    Position at = Arena.at(world, ship);
    int shield = hull(world).shield();
    Effects.of(world).shake(18);
    Effects.of(world).flash(Arena.PINK);
    Sound.HIT.play(world, at);
    if (shield > 0) {
      world.set(ship, new Hull(shield - 1, SAFE_TICKS, 0));
      Flight.push(world, Arena.direction(from, at), 260);
      Effects.of(world)
          .popUp(at, shield == 1 ? "SHIELD DOWN" : "SHIELD " + (shield - 1), 30, Arena.CYAN);
      Strikes.blast(world, at, PULSE_RADIUS, Arena.CYAN, Scoring.startChain(world, false));
    } else if (!TimeTravel.offer(world)) {
      destroy(world);
    }
  }

  static void destroy(World world) {
    Entity ship = Flight.ship(world);
    Position at = Arena.at(world, ship);
    Director.enter(world, Phase.LOST);
    world.set(ship, new Velocity(0, 0));
    world.set(ship, new Appearance(1, 0, 3));
    Effects.of(world).burst(at, new Burst(160, 900, 8, 1.4, Arena.CYAN));
    Effects.of(world).ring(at, 520, 0xffffff);
    Effects.of(world).shake(26);
    Sound.DEATH.play(world, at);
  }

  static void repair(World world, int hits) {
    Hull hull = hull(world);
    if (hull.shield() < FULL_SHIELD) {
      world.set(
          Flight.ship(world),
          new Hull(Math.min(FULL_SHIELD, hull.shield() + hits), hull.safeTicks(), 0));
      Effects.of(world).popUp(Flight.position(world), "SHIELD UP", 30, Arena.GREEN);
    }
  }

  private static boolean isSafe(World world) {
    return hull(world).safeTicks() > 0
        || Director.phase(world) != Phase.FIGHT
        || world.hasState(Doom.class)
        || Director.cleared(world) >= 1;
  }
}
