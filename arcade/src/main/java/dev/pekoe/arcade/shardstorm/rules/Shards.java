package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Gathered;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Animation;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spills shards, and draws them to the ship. */
final class Shards {
  private static final int LAYER = -1;

  private Shards() {}

  static void spill(World world, Position at, int count) {
    Rng random = world.random();
    for (int i = 0; i < count; i++) {
      double direction = random.between(0, Maths.TAU);
      double speed = random.between(60, 110 + 20 * count);
      world.spawn(
          new Shard(),
          at,
          Velocity.towards(direction, speed),
          Looks.sprite("foes.json#shard", 40),
          new Animation(-random.nextInt(60)),
          new Appearance(1, 1, LAYER),
          new Confined(1),
          new Lifetime(Shard.SECONDS));
    }
  }

  static void gather(World world) {
    List<Ship> ships = Phase.in(world) == Phase.LOST ? List.of() : Ship.flying(world);
    world
        .query(Position.class, Lifetime.class)
        .with(Shard.class)
        .forEach(
            (shard, at, life) -> {
              world.set(shard, fading(life.seconds()));
              Ship ship = pulling(world, ships, at);
              if (ship == null) {
                Steering.slow(world, shard, 0.02);
              } else if (ship.distanceTo(at) > Shard.PICK_UP_RANGE) {
                Velocity pull =
                    Velocity.towards(Geometry.direction(at, ship.at()), Shard.PULL_SPEED);
                Steering.ease(world, shard, pull, 0.12);
              } else {
                world.despawn(shard);
                pickUp(world, ship, at);
              }
            });
  }

  /** The nearest ship that has a place within its pull. */
  private static @Nullable Ship pulling(World world, List<Ship> ships, Position at) {
    Ship nearest = null;
    for (Ship ship : ships) {
      boolean far = Phase.in(world) != Phase.FIGHT || ship.rank(Upgrade.MAGNET) > 0;
      double distance = ship.distanceTo(at);
      if (distance < (far ? Shard.FAR_PULL_RANGE : Shard.PULL_RANGE)
          && (nearest == null || distance < nearest.distanceTo(at))) {
        nearest = ship;
      }
    }
    return nearest;
  }

  private static Appearance fading(double secondsLeft) {
    return new Appearance(Math.min(1, 0.4 + secondsLeft / 3), Math.min(1, secondsLeft), LAYER);
  }

  private static void pickUp(World world, Ship ship, Position at) {
    int magnet = ship.rank(Upgrade.MAGNET);
    int count = world.state(Gathered.class).count() + 1;
    world.setState(new Gathered(count));
    Scoring.add(world, Shard.POINTS);
    Charge charge = world.state(Charge.class);
    if (count > charge.paidFor()) {
      int earned = magnet > 1 ? UpgradeTuning.MAGNET_CHARGE : Shard.CHARGE;
      world.setState(new Charge(Math.min(Charge.FULL, charge.ticks() + earned), count));
    }
    if (magnet > 0) {
      fireSplinters(world, ship, 2 * magnet - 1);
    }
    Effects.of(world).burst(at, new Burst(4, 160, 4, 0.3, Palette.GREEN));
    Sound.SHARD.note(world, at, 2 * (count % 3));
  }

  private static void fireSplinters(World world, Ship ship, int count) {
    Entity target =
        Nearby.nearest(
            world,
            ship.at(),
            UpgradeTuning.MAGNET_RANGE,
            Layers.ROCKS | Layers.FOES | Layers.MITES);
    if (target == null) {
      return;
    }
    Velocity course = world.get(target, Velocity.class);
    double aim = Geometry.lead(ship.at(), Geometry.at(world, target), course, Splinter.SPEED);
    Entity chain = Scoring.startChain(world, ship.seat, false);
    for (int i = 0; i < count; i++) {
      double direction = aim + UpgradeTuning.SPREAD_FAN * (i - (count - 1) / 2.0);
      Splinters.fling(world, ship.at(), direction, Splinter.GOLD_SECONDS, chain);
    }
  }
}
