package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Flare;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;

/**
 * How each sector's special rock feeds a chain: blasts, splinters, and the pull and arcs of cores.
 */
final class Reactions {
  private Reactions() {}

  static void run(World world) {
    CollisionEvents.of(world)
        .between(Splinter.class, Hostile.class, (splinter, other) -> stab(world, splinter, other));
    for (Entity splinter : world.query(Splinter.class).entities()) {
      if (Arena.depth(Geometry.at(world, splinter)) < 0) {
        world.despawn(splinter);
      }
    }
    for (Timer.Rang rang : world.events(Timer.Rang.class)) {
      if (world.has(rang.entity(), Flare.class)) {
        goOff(world, rang.entity());
      }
    }
    world
        .query(Rock.class, Position.class)
        .forEach(
            (entity, rock, at) -> {
              if (rock.material() == Material.CORE) {
                gather(world, entity, at);
              }
            });
  }

  private static void stab(World world, Entity splinter, Entity target) {
    if (world.has(target, Mite.class)) {
      Mites.kill(world, target);
    } else if (!world.has(target, Hot.class)) {
      double heading = world.get(splinter, Rotation.class).angle();
      Entity chain = world.get(splinter, Splinter.class).chain();
      world.despawn(splinter);
      Strikes.strike(
          world, target, new Blow(heading, Splinter.LAUNCH, Splinter.DAMAGE, false, chain));
    }
  }

  private static void goOff(World world, Entity entity) {
    Flare flare = world.get(entity, Flare.class);
    Position at = Geometry.at(world, entity);
    world.despawn(entity);
    boolean core = flare.material() == Material.CORE;
    double radius = core ? Flare.CORE_REACH : Flare.BLAST_RADIUS;
    int color = flare.material().color;
    for (Entity target : Nearby.all(world, at, radius, Layers.ROCKS | Layers.FOES)) {
      if (world.has(target, Hot.class)) {
        continue;
      }
      if (core) {
        Strikes.arc(world, at, target, Flare.ARC_SPEED, color, flare.chain());
      } else {
        double outwards = Geometry.direction(at, Geometry.at(world, target));
        Strikes.strike(
            world,
            target,
            new Blow(outwards, Flare.BLAST_SPEED, Flare.DAMAGE, false, flare.chain()));
      }
    }
    Mites.swat(world, at, radius / 2);
    Effects.of(world).ring(at, radius, color);
    Effects.of(world).burst(at, new Burst(core ? 30 : 60, 2.6 * radius, 11, 0.7, color));
    Effects.of(world).shake(9);
    Sound.BLAST.play(world, at, 0.7, core ? 1.7 : 1.15);
  }

  private static void gather(World world, Entity core, Position at) {
    for (Entity rock : Nearby.all(world, at, Flare.CORE_REACH, Layers.ROCKS)) {
      if (!rock.equals(core) && !world.has(rock, Hot.class)) {
        double inwards = Geometry.direction(Geometry.at(world, rock), at);
        Steering.ease(
            world, rock, Velocity.towards(inwards, Flare.CORE_PULL_SPEED), Flare.CORE_GRIP);
      }
    }
  }
}
