package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The ways in which anything hurts rocks and enemies. */
final class Strikes {
  private Strikes() {}

  static void strike(World world, Entity target, Blow blow) {
    if (world.has(target, Rock.class)) {
      Rocks.crack(world, target, blow);
    } else if (world.has(target, Foe.class)) {
      Foes.wound(world, target, blow);
    }
  }

  /** Strikes a target from afar, with a spark. */
  static void arc(
      World world, Position from, Entity target, double speed, int color, Entity chain) {
    Position to = Geometry.at(world, target);
    double heading = Geometry.direction(from, to);
    Position bend = Geometry.ahead(from, heading + 0.3, Geometry.distance(from, to) / 2);
    Effects.of(world).streak(from, bend, 7, color);
    Effects.of(world).streak(bend, to, 7, color);
    Sound.ARC.play(world, to);
    strike(world, target, new Blow(heading, speed, UpgradeTuning.ARC_DAMAGE, false, chain));
  }

  /**
   * Throws the rocks in a circle outwards as part of a chain, wounds enemies, and clears mites and
   * bolts.
   */
  static void blast(World world, Position at, double radius, int color, Entity chain) {
    for (Entity target : Nearby.all(world, at, radius, Layers.ROCKS | Layers.FOES | Layers.BOLTS)) {
      double outwards = Geometry.direction(at, Geometry.at(world, target));
      if (world.has(target, Rock.class)) {
        Rocks.fling(world, target, Velocity.towards(outwards, Blow.BLAST_SPEED), chain);
      } else if (world.has(target, Bolt.class)) {
        world.despawn(target);
      } else {
        strike(
            world, target, new Blow(outwards, Blow.BLAST_SPEED, Blow.BLAST_DAMAGE, false, chain));
      }
    }
    Mites.swat(world, at, radius);
    Effects effects = Effects.of(world);
    effects.ring(at, radius, color);
    effects.ring(at, radius / 2, Palette.WHITE);
    effects.burst(at, new Burst(50, 3 * radius, 7, 0.7, color));
    effects.shake(10);
    Sound.BLAST.play(world, at);
  }
}
