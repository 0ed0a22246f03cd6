package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Rocks in flight. Fast ones, the fragments, crack what they hit until they slow down. */
final class Fragments {
  private static final Burst EMBERS = new Burst(1, 60, 9, 0.45, Palette.GOLD);
  private static final Burst STOPPED_BOLT = new Burst(5, 200, 4, 0.3, Palette.PINK);

  private Fragments() {}

  static void collide(World world) {
    CollisionEvents.of(world)
        .beganBetween(Rock.class, Hostile.class, (rock, other) -> meet(world, rock, other));
  }

  /** Slows fast rocks, keeps slow ones drifting, and cools fragments that have slowed. */
  static void settle(World world) {
    double drift = Rock.DRIFT * Waves.pace(world);
    int lodestone = Ship.bestRank(world, Upgrade.LODESTONE);
    world
        .query(Rock.class, Velocity.class)
        .forEach(
            (entity, rock, velocity) -> {
              double cruise = drift * (1.6 - 0.15 * rock.size().rubble);
              double kept = 1 + gain(rock, velocity.speed(), cruise) * world.dt();
              world.set(entity, new Velocity(velocity.dx() * kept, velocity.dy() * kept));
              if (world.has(entity, Hot.class)) {
                fly(world, entity, velocity, lodestone);
              }
            });
  }

  private static void meet(World world, Entity rock, Entity other) {
    if (world.has(other, Bolt.class)) {
      Effects.of(world).burst(Geometry.at(world, other), STOPPED_BOLT);
      world.despawn(other);
    } else if (canRam(world, rock, other)) {
      ram(world, rock, other);
    } else if (canRam(world, other, rock)) {
      ram(world, other, rock);
    } else if (!world.has(other, Mite.class)) {
      Size size = world.get(rock, Rock.class).size();
      Sound.KNOCK.play(world, Geometry.at(world, rock), 0.6, Rocks.pitch(size));
    }
  }

  private static boolean canRam(World world, Entity rammer, Entity target) {
    return world.has(rammer, Hot.class) && !world.has(target, Hot.class);
  }

  private static void ram(World world, Entity fragment, Entity target) {
    if (world.has(target, Mite.class)) {
      Mites.kill(world, target);
      return;
    }
    Hot hot = world.get(fragment, Hot.class);
    double heading = Geometry.direction(Geometry.at(world, fragment), Geometry.at(world, target));
    double speed = Math.min(Hot.GOLD_LAUNCH, Hot.PASSED_ON * hot.speed());

    Strikes.strike(world, target, new Blow(heading, speed, Hot.DAMAGE, false, hot.chain()));
  }

  /** The share of its speed that a rock gains in a second. */
  private static double gain(Rock rock, double speed, double cruise) {
    if (speed > cruise) {
      return -rock.material().drag;
    }
    return speed < cruise / 2 ? Rock.REVIVAL : 0;
  }

  private static void fly(World world, Entity fragment, Velocity velocity, int lodestone) {
    Hot hot = world.get(fragment, Hot.class);
    double speed = velocity.speed();
    if (speed < Hot.COOL_SPEED || !world.isAlive(hot.chain())) {
      Rocks.cool(world, fragment);
      return;
    }
    Position at = Geometry.at(world, fragment);
    world.set(fragment, new Hot(hot.chain(), speed, hot.ticks() + 1, hot.players()));
    Effects.of(world).burst(at, EMBERS);
    if (lodestone > 0 && Hot.isPlayers(world, fragment)) {
      Position ahead =
          Geometry.ahead(at, Geometry.direction(velocity), UpgradeTuning.LODESTONE_AHEAD);
      bend(world, fragment, ahead, UpgradeTuning.LODESTONE_TURN_PER_RANK * lodestone);
    }
  }

  /** Turns a fragment towards something near a place that it could crack. */
  private static void bend(World world, Entity fragment, Position ahead, double rate) {
    int layers = Layers.ROCKS | Layers.FOES;
    for (Entity other : Nearby.all(world, ahead, UpgradeTuning.LODESTONE_RADIUS, layers)) {
      if (!world.has(other, Hot.class)) {
        Steering.curve(world, fragment, Geometry.at(world, other), rate);
        return;
      }
    }
  }
}
