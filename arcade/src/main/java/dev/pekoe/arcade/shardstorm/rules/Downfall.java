package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Hulk;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/** A boss's death: time slows, it comes apart in stages, and then it goes all at once. */
final class Downfall {
  private static final int DEBRIS_PER_STAGE = 4;

  private Downfall() {}

  /** An early system, and until the last tick of a downfall the last. */
  static void run(World world) {
    Run run = world.state(Run.class);
    if (run.phase() != Phase.DOWNFALL) {
      return;
    }
    for (Entity hulk : world.query(Hulk.class).entities()) {
      Position at = Geometry.at(world, hulk);
      int stage = Hulk.STAGES.indexOf(run.ticks());
      if (run.ticks() >= Hulk.LAST_TICK) {
        world.despawn(hulk);
        explode(world, at);
      } else if (stage >= 0) {
        blowOff(world, hulk, at, stage);
      }
    }
    if (run.ticks() < Hulk.LAST_TICK) {
      drift(world);
      world.setState(run.tickLater());
      world.skipRestOfTick();
    }
  }

  private static void drift(World world) {
    double seconds = Hulk.SLOW_MOTION * world.dt();
    world
        .query(Position.class, Velocity.class)
        .forEach(
            (entity, at, velocity) ->
                world.set(
                    entity,
                    new Position(
                        Maths.clamp(at.x() + velocity.dx() * seconds, 0, Arena.WIDTH),
                        Maths.clamp(at.y() + velocity.dy() * seconds, 0, Arena.HEIGHT))));
  }

  private static void blowOff(World world, Entity hulk, Position at, int stage) {
    double side = 2.4 * stage;
    Position spot = Geometry.ahead(at, side, 80);
    for (int i = 0; i < DEBRIS_PER_STAGE; i++) {
      throwDebris(world, spot, side + 0.35 * (i - 1.5));
    }
    world.set(hulk, new Appearance(1 - 0.05 * stage, 1, 1));
    world.set(
        hulk, new Rotation(world.get(hulk, Rotation.class).angle() + 0.2 - 0.4 * (stage % 2)));
    Effects effects = Effects.of(world);
    effects.spray(spot, new Burst(60, 420, 9, 1.6, Palette.PINK), side, 0.9);
    effects.ring(spot, 200 + 60 * stage, Palette.WHITE);
    effects.shake(12 + 3 * stage);
    Sound.BLAST.play(world, at, 0.9, 0.5 + 0.1 * stage);
    if (stage == 0) {
      Sound.COLLAPSE.play(world, at, 1, 0.3);
    }
  }

  private static void explode(World world, Position at) {
    for (int i = 0; i < 4 * DEBRIS_PER_STAGE; i++) {
      throwDebris(world, at, i * Maths.TAU / (4 * DEBRIS_PER_STAGE));
    }
    Shards.spill(world, at, Boss.SHARDS);
    Effects effects = Effects.of(world);
    effects.flash(Palette.WHITE);
    effects.burst(at, new Burst(260, 1500, 10, 1.6, Palette.PINK));
    effects.burst(at, new Burst(160, 900, 8, 2, Palette.GOLD));
    effects.ring(at, 1400, Palette.WHITE);
    effects.ring(at, 700, Palette.PINK);
    effects.shake(34);
    Sound.DEATH.play(world, at, 1, 0.6);
  }

  private static void throwDebris(World world, Position from, double direction) {
    Rng random = world.random();
    world.spawn(
        from,
        Velocity.towards(direction, random.between(700, 1500)),
        new Rotation(random.between(0, Maths.TAU)),
        new Spin(random.between(-6, 6)),
        Looks.sprite("things.json#debris", random.between(40, 90)),
        new Appearance(1, 1, 2),
        new Confined(1),
        new Lifetime(1));
  }
}
