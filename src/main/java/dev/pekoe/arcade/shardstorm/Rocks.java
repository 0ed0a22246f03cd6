package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Foes.Bolt;
import dev.pekoe.arcade.shardstorm.Strikes.Blow;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/** Rocks, and the fast fragments that make chains. */
final class Rocks {
  /** Radians between a fragment's path and that of the blow. */
  static final double SPLAY = 0.36;

  /** Below this speed a fragment cracks nothing. */
  static final double COOL_SPEED = 300;

  /** The share of its speed that a fast rock loses in a second. */
  static final double DRAG = 0.8;

  private static final double LIGHT_LAUNCH = 340;
  private static final double HEAVY_LAUNCH = 960;

  /** A crack frees a little energy, so a chain that finds rocks quickly keeps its speed. */
  private static final double PASSED_ON = 1.12;

  private static final double DRIFT = 95;
  private static final int FRAGMENT_DAMAGE = 7;

  /** A new fragment is left alone by shots and its own siblings for this long. */
  private static final int FRESH_TICKS = 8;

  private static final Burst EMBERS = new Burst(1, 60, 9, 0.45, Arena.GOLD);

  enum Size {
    SMALL(23, 100, 1),
    MEDIUM(42, 50, 2),
    LARGE(70, 20, 4);

    final double radius;
    final int points;
    final int rubble;

    Size(double radius, int points, int rubble) {
      this.radius = radius;
      this.points = points;
      this.rubble = rubble;
    }
  }

  record Rock(Size size, int shape) implements Component {}

  /** A fast rock. Its speed is from before this tick's bounces. */
  record Hot(Entity chain, double speed, int ticks) implements Component {}

  private Rocks() {}

  static double launchSpeed(double focus) {
    return Maths.lerp(LIGHT_LAUNCH, HEAVY_LAUNCH, focus);
  }

  static void arrive(World world, Position at) {
    Velocity drift =
        Velocity.towards(
            world.random().between(0, Maths.TAU),
            DRIFT * world.random().between(0.6, 1.2) * Wave.pace(world));
    Arrivals.grow(world, spawn(world, Size.LARGE, at, drift), 0);
  }

  static Entity spawn(World world, Size size, Position at, Velocity velocity) {
    Rng random = world.random();
    Rock rock = new Rock(size, random.nextInt(2));
    return world.spawn(
        rock,
        new Hostile(),
        at,
        velocity,
        new Rotation(random.between(0, Maths.TAU)),
        new Spin(random.between(-50, 50) / size.radius),
        look(rock, false),
        new CircleCollider(size.radius),
        layers(false),
        new Bounce(size.radius * size.radius, 1),
        new Confined(1));
  }

  static boolean isFresh(World world, Entity entity) {
    return world.has(entity, Hot.class) && world.get(entity, Hot.class).ticks() < FRESH_TICKS;
  }

  static void fling(World world, Entity rock, Velocity velocity, Entity chain) {
    world.set(rock, velocity);
    world.add(rock, new Hot(chain, velocity.speed(), 0));
    world.set(rock, look(world.get(rock, Rock.class), true));
    world.set(rock, layers(true));
  }

  static void crack(World world, Entity rock, Blow blow) {
    Size size = world.get(rock, Rock.class).size();
    Position at = Arena.at(world, rock);
    world.despawn(rock);
    int links = Scoring.link(world, blow.chain(), at, size.points, 1);
    if (size != Size.SMALL) {
      Size smaller = Size.values()[size.ordinal() - 1];
      for (int side = -1; side <= 1; side += blow.shatters() ? 1 : 2) {
        Position start =
            Arena.ahead(
                at, blow.heading() + side * Math.PI / 2, smaller.radius * (side == 0 ? 1.8 : 1.02));
        Velocity velocity = Velocity.towards(blow.heading() + side * SPLAY, blow.speed());
        fling(world, spawn(world, smaller, start, velocity), velocity, blow.chain());
      }
    }
    Shards.spill(world, at, (size == Size.SMALL ? 1 : 0) + (links >= 3 ? 1 : 0));
    Effects effects = Effects.of(world);
    effects.burst(at, new Burst(8 + 5 * size.rubble, 200 + 3 * size.radius, 7, 0.8, Arena.ORANGE));
    effects.spray(at, new Burst(8, 1.3 * blow.speed(), 4, 0.4, Arena.GOLD), blow.heading(), 0.6);
    effects.ring(at, 1.5 * size.radius, links > 1 ? Arena.GOLD : Arena.ORANGE);
    effects.shake(size.rubble + Math.min(links, 10) / 2.0);
    Sound.CRACK.play(
        world, at, 0.55 + size.rubble / 9.0, Math.sqrt(Size.MEDIUM.radius / size.radius));
  }

  /** Fast fragments crack what they hit. Slow rocks only knock. */
  static void collide(World world) {
    CollisionEvents.of(world)
        .beganBetween(
            Rock.class,
            Hostile.class,
            (rock, other) -> {
              if (world.has(other, Bolt.class)) {
                Effects.of(world)
                    .burst(Arena.at(world, other), new Burst(5, 200, 4, 0.3, Arena.PINK));
                world.despawn(other);
              } else if (!ram(world, rock, other)
                  && !ram(world, other, rock)
                  && !world.has(other, Mite.class)) {
                Sound.KNOCK.play(
                    world,
                    Arena.at(world, rock),
                    0.6,
                    Math.sqrt(Size.MEDIUM.radius / world.get(rock, Rock.class).size().radius));
              }
            });
  }

  private static boolean ram(World world, Entity rock, Entity target) {
    if (!world.has(rock, Hot.class) || world.has(target, Hot.class)) {
      return false;
    }
    Hot hot = world.get(rock, Hot.class);
    if (world.has(target, Mite.class)) {
      Flock.kill(world, target);
    } else {
      boolean shatters =
          Upgrade.SHATTER.rank(world) > 1
              && world.has(target, Rock.class)
              && world.get(target, Rock.class).size() == Size.LARGE;
      double heading = Arena.direction(Arena.at(world, rock), Arena.at(world, target));
      Strikes.strike(
          world,
          target,
          new Blow(
              heading,
              Math.min(HEAVY_LAUNCH, PASSED_ON * hot.speed()),
              FRAGMENT_DAMAGE,
              shatters,
              hot.chain()));
    }
    return true;
  }

  /** Slows fast rocks, keeps slow ones drifting, and cools fragments that have slowed. */
  static void settle(World world) {
    double drift = DRIFT * Wave.pace(world);
    int pull = Upgrade.LODESTONE.rank(world);
    world
        .query(Rock.class, Position.class, Velocity.class)
        .forEach(
            (entity, rock, at, velocity) -> {
              double speed = velocity.speed();
              double cruise = drift * (1.6 - 0.15 * rock.size().rubble);
              double kept =
                  1 + (speed > cruise ? -DRAG : speed < cruise / 2 ? DRAG : 0) * world.dt();
              world.set(entity, new Velocity(velocity.dx() * kept, velocity.dy() * kept));
              if (!world.has(entity, Hot.class)) {
                return;
              }
              Hot hot = world.get(entity, Hot.class);
              if (speed < COOL_SPEED || !world.isAlive(hot.chain())) {
                world.remove(entity, Hot.class);
                world.set(entity, look(rock, false));
                world.set(entity, layers(false));
                return;
              }
              world.set(entity, new Hot(hot.chain(), speed, hot.ticks() + 1));
              Effects.of(world).burst(at, EMBERS);
              if (pull > 0) {
                bendToRock(world, entity, at, velocity, 0.9 * pull);
              }
            });
  }

  private static void bendToRock(
      World world, Entity entity, Position at, Velocity velocity, double rate) {
    for (Entity other :
        Arena.within(
            world,
            Arena.ahead(at, Arena.direction(velocity), 220),
            170,
            Arena.ROCKS | Arena.FOES)) {
      if (!world.has(other, Hot.class)) {
        Arena.curve(world, entity, Arena.at(world, other), rate);
        return;
      }
    }
  }

  private static CollisionLayers layers(boolean hot) {
    return new CollisionLayers(Arena.ROCKS, hot ? CollisionLayers.ALL : ~Arena.MITES);
  }

  private static Sprite look(Rock rock, boolean hot) {
    return Arena.sprite(
        "rocks.json#" + (hot ? "hot " : "rock ") + (2 * rock.size().ordinal() + rock.shape()),
        2 * rock.size().radius + 28);
  }
}
