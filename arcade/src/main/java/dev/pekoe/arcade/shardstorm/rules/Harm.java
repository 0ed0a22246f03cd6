package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.Mark;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Crew;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.Wreck;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** What hurts a ship. */
final class Harm {
  private Harm() {}

  static void collide(World world) {
    for (Ship ship : Ship.all(world)) {
      Hull hull = ship.hull();
      int safeTicks = Math.max(0, hull.safeTicks() - 1);
      double bites = Math.max(0, hull.bites() - Hull.BITES_HEALED_PER_SECOND * world.dt());
      world.set(ship.entity, new Hull(hull.shield(), safeTicks, bites));
    }
    CollisionEvents.of(world)
        .between(
            Hull.class,
            Hostile.class,
            (entity, other) ->
                touch(
                    world, Ship.of(world, world.state(Crew.class).ships().indexOf(entity)), other));
  }

  /**
   * The shield takes it. Failing that the ship is down, if another still flies. For the last ship
   * time stops to offer a rewind, if one can be paid for.
   */
  static void hit(World world, Ship ship, Position from) {
    if (isSafe(world, ship)) {
      return;
    }
    Effects.of(world).shake(18);
    Effects.of(world).flash(Palette.PINK);
    Sound.HIT.play(world, ship.at());
    if (ship.hull().shield() == 0) {
      world.emit(new Mark("Fatal hit"));
    }
    if (ship.hull().shield() > 0) {
      absorb(world, ship, from);
    } else if (Ship.flying(world).size() > 1) {
      down(world, ship);
    } else if (world.state(Charge.class).canEscape()) {
      world.setState(new Doom(ship.seat, Doom.TICKS));
    } else {
      destroy(world, ship);
    }
  }

  static void destroy(World world, Ship ship) {
    world.setState(world.state(Run.class).entering(Phase.LOST));
    for (Ship each : Ship.all(world)) {
      world.set(each.entity, new Velocity(0, 0));
      world.set(each.entity, new Appearance(1, 0, 3));
      Effects.of(world).burst(each.at(), new Burst(160, 900, 8, 1.4, each.color()));
    }
    Effects.of(world).ring(ship.at(), 520, Palette.WHITE);
    Effects.of(world).shake(26);
    Sound.DEATH.play(world, ship.at());
  }

  private static void touch(World world, Ship ship, Entity other) {
    if (world.has(other, Mite.class)) {
      bite(world, ship, other);
    } else if (ship.rank(Upgrade.LODESTONE) < 2 || !Hot.isPlayers(world, other)) {
      hit(world, ship, Geometry.at(world, other));
    }
  }

  private static void bite(World world, Ship ship, Entity mite) {
    if (isSafe(world, ship)) {
      return;
    }
    Position from = Geometry.at(world, mite);
    Mites.kill(world, mite);
    double bites = ship.hull().bites() + 1;
    world.set(ship.entity, new Hull(ship.hull().shield(), 0, bites));
    if (bites >= Hull.BITES_PER_HIT) {
      hit(world, ship, from);
    }
  }

  private static void absorb(World world, Ship ship, Position from) {
    Position at = ship.at();
    int left = ship.hull().shield() - 1;
    world.set(ship.entity, new Hull(left, Hull.SAFE_TICKS, 0));
    Steering.push(world, ship.entity, Geometry.direction(from, at), Hull.KNOCK_BACK);
    Effects.of(world).popUp(at, left == 0 ? "NO SHIELD" : "SHIELD " + left, 30, ship.color());
    Entity chain = Scoring.startChain(world, ship.seat, false);
    Strikes.blast(world, at, Hull.PULSE_RADIUS, ship.color(), chain);
  }

  private static void down(World world, Ship ship) {
    world.add(ship.entity, new Wreck(0));
    world.set(ship.entity, new Hull(0, 0, 0));
    world.set(ship.entity, new Appearance(1, 0.45, 3));
    Effects.of(world).burst(ship.at(), new Burst(70, 600, 7, 1, ship.color()));
    Sound.DEATH.play(world, ship.at(), 0.7, 1.5);
  }

  private static boolean isSafe(World world, Ship ship) {
    return ship.hull().safeTicks() > 0
        || ship.isDown()
        || Phase.in(world) != Phase.FIGHT
        || world.hasState(Doom.class)
        || Progress.share(world) >= 1;
  }
}
