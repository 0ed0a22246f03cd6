package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Foes.Bolt;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Rocks.Rock;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The ways in which anything hurts rocks and enemies. */
final class Strikes {
  private static final double BLAST_SPEED = 520;
  private static final int BLAST_DAMAGE = 8;

  /**
   * One hit.
   *
   * @param heading where it sends fragments
   * @param speed how fast
   * @param damage what it takes from an enemy
   * @param shatters whether a rock splits in three
   * @param chain the chain that it adds to
   */
  record Blow(double heading, double speed, int damage, boolean shatters, Entity chain) {}

  private Strikes() {}

  static void strike(World world, Entity target, Blow blow) {
    if (world.has(target, Rock.class)) {
      Rocks.crack(world, target, blow);
    } else if (world.has(target, Foe.class)) {
      Foes.wound(world, target, blow);
    }
  }

  /**
   * Throws the rocks in a circle outwards as part of a chain, wounds enemies, and clears mites and
   * bolts.
   */
  static void blast(World world, Position at, double radius, int color, Entity chain) {
    for (Entity target : Arena.within(world, at, radius, Arena.ROCKS | Arena.FOES | Arena.BOLTS)) {
      double outwards = Arena.direction(at, Arena.at(world, target));
      if (world.has(target, Rock.class)) {
        Rocks.fling(world, target, Velocity.towards(outwards, BLAST_SPEED), chain);
      } else if (world.has(target, Bolt.class)) {
        world.despawn(target);
      } else {
        strike(world, target, new Blow(outwards, BLAST_SPEED, BLAST_DAMAGE, false, chain));
      }
    }
    Flock.swat(world, at, radius);
    Effects.of(world).ring(at, radius, color);
    Effects.of(world).ring(at, radius / 2, 0xffffff);
    Effects.of(world).burst(at, new Burst(50, 3 * radius, 7, 0.7, color));
    Effects.of(world).shake(10);
    Sound.BLAST.play(world, at);
  }
}
