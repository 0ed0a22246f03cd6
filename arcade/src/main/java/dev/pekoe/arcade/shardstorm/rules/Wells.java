package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.Well;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;

/** The gravity well that a gold hit leaves, with that upgrade. There is one at a time. */
final class Wells {
  private Wells() {}

  static void open(World world, Ship ship, Position at) {
    int rank = ship.rank(Upgrade.WELL);
    if (rank > 0 && world.query(Well.class).count() == 0) {
      world.spawn(
          new Well(ship.seat, Well.REACH + Well.REACH_PER_RANK * rank),
          at,
          new Timer(Well.SECONDS),
          new Rotation(0),
          new Spin(-5),
          Looks.sprite("well.svg", 190),
          new Appearance(0, 1, -2),
          new Tween(Tween.Target.SCALE, 0, 1, 0.4, Easing.OUT));
    }
  }

  static void run(World world) {
    world
        .query(Well.class, Position.class)
        .forEach(
            (entity, well, at) -> {
              pull(world, at, well.reach());
              Mites.swat(world, at, Well.MOUTH_RADIUS);
              if (!world.has(entity, Timer.class)) {
                close(world, entity, well.seat(), at);
              }
            });
  }

  private static void pull(World world, Position at, double reach) {
    for (Entity caught : Nearby.all(world, at, reach, Layers.ROCKS | Layers.MITES | Layers.BOLTS)) {
      if (world.has(caught, Bolt.class)) {
        Effects.of(world).streak(Geometry.at(world, caught), at, 4, Palette.VIOLET);
        world.despawn(caught);
      } else if (!world.has(caught, Hot.class)) {
        double inwards = Geometry.direction(Geometry.at(world, caught), at);
        double grip = world.has(caught, Mite.class) ? Well.GRIP_ON_MITES : Well.GRIP;
        Steering.ease(world, caught, Velocity.towards(inwards, Well.PULL_SPEED), grip);
      }
    }
  }

  private static void close(World world, Entity well, int seat, Position at) {
    world.despawn(well);
    if (Ship.of(world, seat).rank(Upgrade.WELL) > 1) {
      Entity chain = Scoring.startChain(world, seat, true);
      Strikes.blast(world, at, Well.BURST_RADIUS, Palette.VIOLET, chain);
    }
  }
}
