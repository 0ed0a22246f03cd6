package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Flight.Helm;
import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Foes.Bolt;
import dev.pekoe.arcade.shardstorm.Rocks.Hot;
import dev.pekoe.arcade.shardstorm.Strikes.Blow;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** The upgrades that act by themselves: blades, wells, arcs and the torch. */
final class Gadgets {
  static final double WELL_SECONDS = 2.2;
  private static final double ORBIT = 105;
  private static final double BLADE_RADIUS = 20;
  private static final double BLADE_TURN = 0.07;

  /** A blade is blunt for this long after it cuts something solid. */
  private static final int BLUNT_TICKS = 45;

  private static final double ARC_RANGE = 260;
  private static final double TORCH_RADIUS = 34;

  record Blade(double angle, int bluntTicks) implements Component {}

  record Well(double reach) implements Component {}

  private Gadgets() {}

  static void fitBlades(World world) {
    world.query(Blade.class).entities().forEach(world::despawn);
    for (int i = 0; i < Upgrade.BLADE.rank(world); i++) {
      world.spawn(
          new Blade(i * Math.PI, 0),
          Flight.position(world),
          new Rotation(0),
          new Spin(14),
          Arena.sprite("foes.json#blade", 64),
          new Appearance(1, 1, 2));
    }
  }

  static void afterHeavyHit(World world, Position at, Entity struck, Entity chain) {
    int well = Upgrade.WELL.rank(world);
    if (well > 0 && world.query(Well.class).count() == 0) {
      world.spawn(
          new Well(260 + 90 * well),
          at,
          new Timer(WELL_SECONDS),
          new Rotation(0),
          new Spin(-5),
          Arena.sprite("well.svg", 190),
          new Appearance(0, 1, -2),
          new Tween(Tween.Target.SCALE, 0, 1, 0.4, Easing.OUT));
    }
    int jumps = Upgrade.ARC.rank(world);
    for (Entity target :
        jumps == 0
            ? List.<Entity>of()
            : Arena.within(world, at, ARC_RANGE, Arena.ROCKS | Arena.FOES)) {
      if (!target.equals(struck) && !world.has(target, Hot.class) && jumps-- > 0) {
        Position to = Arena.at(world, target);
        Position bend = Arena.ahead(at, Arena.direction(at, to) + 0.3, Arena.distance(at, to) / 2);
        Effects.of(world).streak(at, bend, 6, 0xd8f8ff);
        Effects.of(world).streak(bend, to, 6, 0xd8f8ff);
        Sound.ARC.play(world, to);
        Strikes.strike(
            world,
            target,
            new Blow(Arena.direction(at, to), Rocks.launchSpeed(0.2), 2, false, chain));
      }
    }
  }

  static void run(World world) {
    if (Director.phase(world) == Phase.LOST) {
      world.query(Blade.class).entities().forEach(world::despawn);
      return;
    }
    Position ship = Flight.position(world);
    world
        .query(Blade.class)
        .forEach(
            (entity, blade) -> {
              Position at = Arena.ahead(ship, blade.angle(), ORBIT);
              boolean cut =
                  blade.bluntTicks() == 0 && burn(world, at, BLADE_RADIUS, blade.angle(), 3);
              world.set(entity, at);
              world.set(
                  entity,
                  new Blade(
                      blade.angle() + BLADE_TURN,
                      cut ? BLUNT_TICKS : Math.max(0, blade.bluntTicks() - 1)));
              world.set(entity, new Appearance(1, blade.bluntTicks() > 0 ? 0.35 : 1, 2));
            });
    Helm helm = world.get(Flight.ship(world), Helm.class);
    for (int i = 1;
        helm.thrust() > 0
            && world.state(Run.class).ticks() % 4 == 0
            && i <= 2 * Upgrade.TORCH.rank(world);
        i++) {
      Position at = Arena.ahead(ship, helm.course(), -52 * i);
      Effects.of(world).burst(at, new Burst(5, 130, 13, 0.35, Arena.CYAN));
      burn(world, at, TORCH_RADIUS, helm.course() + Math.PI, 1);
    }
    world
        .query(Well.class, Position.class)
        .forEach((entity, well, at) -> pull(world, entity, well, at));
  }

  /** Returns whether it met a rock or an enemy. */
  private static boolean burn(World world, Position at, double radius, double heading, int damage) {
    Flock.swat(world, at, radius);
    boolean met = false;
    for (Entity target : Arena.within(world, at, radius, Arena.ROCKS | Arena.FOES | Arena.BOLTS)) {
      if (world.has(target, Bolt.class)) {
        world.despawn(target);
      } else if (!Rocks.isFresh(world, target)) {
        Strikes.strike(
            world,
            target,
            new Blow(
                heading, Rocks.launchSpeed(0.3), damage, false, Scoring.startChain(world, false)));
        met = true;
      }
    }
    return met;
  }

  private static void pull(World world, Entity entity, Well well, Position at) {
    for (Entity caught :
        Arena.within(world, at, well.reach(), Arena.ROCKS | Arena.MITES | Arena.BOLTS)) {
      if (!world.has(caught, Hot.class)) {
        Arena.steer(
            world,
            caught,
            Velocity.towards(Arena.direction(Arena.at(world, caught), at), 230),
            world.has(caught, Mite.class) ? 0.15 : 0.03);
      }
    }
    if (!world.has(entity, Timer.class)) {
      world.despawn(entity);
      if (Upgrade.WELL.rank(world) > 1) {
        Strikes.blast(world, at, 150, Arena.VIOLET, Scoring.startChain(world, true));
      }
    }
  }
}
