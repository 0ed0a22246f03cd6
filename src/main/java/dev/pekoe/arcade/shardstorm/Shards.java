package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.State;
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

/** What breaks leaves shards, which charge the rewind. */
final class Shards {
  static final double SECONDS = 9;
  static final double PULL_RANGE = 170;
  private static final double FAR_PULL_RANGE = 520;
  private static final double PULL_SPEED = 800;
  private static final double PICK_UP_RANGE = 34;
  private static final int POINTS = 10;

  /** Ticks of rewind. */
  private static final int CHARGE = 2;

  record Shard() implements Component {}

  /** How many have been picked up. A rewind takes this back. */
  record Gathered(int count) implements State {}

  private Shards() {}

  static void spill(World world, Position at, int count) {
    Rng random = world.random();
    for (int i = 0; i < count; i++) {
      world.spawn(
          new Shard(),
          at,
          Velocity.towards(random.between(0, Maths.TAU), random.between(60, 110 + 20 * count)),
          Arena.sprite("foes.json#shard", 40),
          new Animation(-random.nextInt(60)),
          new Appearance(1, 1, -1),
          new Confined(1),
          new Lifetime(SECONDS));
    }
  }

  static void gather(World world) {
    Phase phase = Director.phase(world);
    Position ship = Flight.position(world);
    int magnet = Upgrade.MAGNET.rank(world);
    double range =
        phase == Phase.LOST ? 0 : phase == Phase.FIGHT && magnet == 0 ? PULL_RANGE : FAR_PULL_RANGE;
    world
        .query(Position.class, Lifetime.class)
        .with(Shard.class)
        .forEach(
            (shard, at, life) -> {
              double distance = Arena.distance(at, ship);
              world.set(
                  shard,
                  new Appearance(
                      Math.min(1, 0.4 + life.seconds() / 3), Math.min(1, life.seconds()), -1));
              if (distance >= range) {
                Arena.steer(world, shard, new Velocity(0, 0), 0.02);
              } else if (distance > PICK_UP_RANGE) {
                Arena.steer(
                    world, shard, Velocity.towards(Arena.direction(at, ship), PULL_SPEED), 0.12);
              } else {
                world.despawn(shard);
                pickUp(world, at, magnet);
              }
            });
  }

  private static void pickUp(World world, Position at, int magnet) {
    int count = world.state(Gathered.class).count() + 1;
    world.setState(new Gathered(count));
    Scoring.add(world, POINTS);
    TimeTravel.earn(world, count, CHARGE + (magnet > 0 ? 1 : 0));
    if (magnet > 1) {
      Guns.focus(world);
    }
    Effects.of(world).burst(at, new Burst(4, 160, 4, 0.3, Arena.GREEN));
    Sound.SHARD.note(world, at, 2 * (count % 3));
  }
}
