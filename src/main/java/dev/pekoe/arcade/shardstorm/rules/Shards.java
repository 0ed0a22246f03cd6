package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Gathered;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.collision.Confined;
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
    Position ship = Ship.position(world);
    double range = pullRange(world);
    world
        .query(Position.class, Lifetime.class)
        .with(Shard.class)
        .forEach(
            (shard, at, life) -> {
              world.set(shard, fading(life.seconds()));
              double distance = Geometry.distance(at, ship);
              if (distance >= range) {
                Steering.slow(world, shard, 0.02);
              } else if (distance > Shard.PICK_UP_RANGE) {
                Velocity pull = Velocity.towards(Geometry.direction(at, ship), Shard.PULL_SPEED);
                Steering.ease(world, shard, pull, 0.12);
              } else {
                world.despawn(shard);
                pickUp(world, at);
              }
            });
  }

  private static double pullRange(World world) {
    Phase phase = Phase.in(world);
    if (phase == Phase.LOST) {
      return 0;
    }
    boolean far = phase != Phase.FIGHT || Build.rank(world, Upgrade.MAGNET) > 0;
    return far ? Shard.FAR_PULL_RANGE : Shard.PULL_RANGE;
  }

  private static Appearance fading(double secondsLeft) {
    return new Appearance(Math.min(1, 0.4 + secondsLeft / 3), Math.min(1, secondsLeft), LAYER);
  }

  private static void pickUp(World world, Position at) {
    int magnet = Build.rank(world, Upgrade.MAGNET);
    int count = world.state(Gathered.class).count() + 1;
    world.setState(new Gathered(count));
    Scoring.add(world, Shard.POINTS);
    Charge charge = world.state(Charge.class);
    if (count > charge.paidFor()) {
      int earned = magnet > 0 ? Shard.CHARGE_WITH_MAGNET : Shard.CHARGE;
      world.setState(new Charge(Math.min(Charge.FULL, charge.ticks() + earned), count));
    }
    if (magnet > 1) {
      readyHeavyShot(world);
    }
    Effects.of(world).burst(at, new Burst(4, 160, 4, 0.3, Palette.GREEN));
    Sound.SHARD.note(world, at, 2 * (count % 3));
  }

  /** It stops one tick short, so that the gun still sounds as it comes into focus. */
  private static void readyHeavyShot(World world) {
    if (Ship.cannon(world).idleTicks() < Cannon.FOCUSED_TICKS - 1) {
      world.set(Ship.entity(world), new Cannon(Cannon.FOCUSED_TICKS - 1));
    }
  }
}
