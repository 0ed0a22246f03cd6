package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.arcade.shardstorm.Bosses.Boss;
import dev.pekoe.arcade.shardstorm.Scoring.Progress;
import dev.pekoe.arcade.shardstorm.Strikes.Blow;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** Saucers and mines, their bolts, and what all enemies share. */
final class Foes {
  static final double BOLT_RADIUS = 8;
  static final double MINE_HARM_RADIUS = 150;
  static final int FUSE_TICKS = 60;

  /** A hunter shows its line of fire for this long before it fires. */
  static final int HUNTER_WARNING_TICKS = 40;

  static final int HUNTER_PERIOD = 140;
  static final int FLASH_TICKS = 6;
  private static final double HUNTER_BOLT_SPEED = 560;
  private static final double HUNTER_RANGE = 520;
  private static final int DRIFTER_PERIOD = 55;
  private static final double MINE_THROW_RADIUS = 320;

  /** Its age drives its pattern. It is lit for a few ticks after a wound. */
  record Foe(Kind kind, int health, int age, int flashTicks) implements Component {}

  /** The direction in which an enemy is about to fire or charge. */
  record Aim(double direction) implements Component {}

  /** The blast goes on with the chain that lit it. */
  record Fuse(int ticksLeft, Entity chain) implements Component {}

  record Bolt() implements Component {}

  private Foes() {}

  static Entity spawn(World world, Kind kind, Position at) {
    Entity foe =
        world.spawn(
            new Foe(kind, kind.health(world), 0, 0),
            new Hostile(),
            new Aim(0),
            at,
            Velocity.towards(world.random().between(0, Maths.TAU), 60),
            new Rotation(0),
            Arena.sprite(kind.image, kind.drawnSize),
            new CircleCollider(kind.radius),
            new CollisionLayers(Arena.FOES, ~(Arena.BOLTS | Arena.MITES)),
            new Bounce(kind.radius * kind.radius * (kind.isBoss() ? 100 : 3), 1),
            new Confined(1));
    Arrivals.grow(world, foe, 1);
    if (kind.isBoss()) {
      world.add(foe, new Boss(0, 0));
    }
    return foe;
  }

  static void act(World world) {
    world
        .query(Foe.class, Position.class)
        .forEach(
            (entity, foe, at) -> {
              if (!world.isAlive(entity)) {
                return;
              }
              Foe now = world.get(entity, Foe.class);
              world.set(
                  entity,
                  new Foe(
                      now.kind(), now.health(), now.age() + 1, Math.max(0, now.flashTicks() - 1)));
              switch (foe.kind()) {
                case DRIFTER -> drift(world, entity, at, foe.age());
                case HUNTER -> hunt(world, entity, at, foe.age());
                case MINE -> lurk(world, entity, at);
                default -> Bosses.act(world, entity, foe, at);
              }
            });
    world
        .query(Position.class)
        .with(Bolt.class)
        .forEach(
            (bolt, at) -> {
              if (Arena.depth(at) < 0) {
                world.despawn(bolt);
              }
            });
  }

  static void fire(World world, Position from, double radius, double direction, double speed) {
    world.spawn(
        new Bolt(),
        new Hostile(),
        Arena.ahead(from, direction, radius),
        Velocity.towards(direction, speed * Wave.pace(world)),
        Arena.sprite("foes.json#bolt", 44),
        new Appearance(1, 1, 4),
        new CircleCollider(BOLT_RADIUS),
        new CollisionLayers(Arena.BOLTS, Arena.SHIP | Arena.ROCKS));
  }

  static void wound(World world, Entity entity, Blow blow) {
    Foe foe = world.get(entity, Foe.class);
    Position at = Arena.at(world, entity);
    if (foe.kind() == Kind.MINE) {
      light(world, entity, 6, blow.chain());
      return;
    }
    Position spot = Arena.ahead(at, blow.heading(), -foe.kind().radius);
    if (Bosses.deflects(world, entity, blow)) {
      Effects.of(world)
          .spray(spot, new Burst(6, 500, 4, 0.3, 0xc8d2e8), blow.heading() + Math.PI, 1);
      Sound.CLANG.play(world, at);
      return;
    }
    world.set(
        entity,
        new Foe(
            foe.kind(),
            foe.health() - blow.damage(),
            foe.age(),
            foe.flashTicks() > 0 ? foe.flashTicks() : FLASH_TICKS));
    Effects.of(world).burst(spot, new Burst(4 + 2 * blow.damage(), 380, 5, 0.4, Arena.PINK));
    Sound.WOUND.play(world, at, 1, blow.damage() > 1 ? 0.75 : 1);
    if (foe.health() <= blow.damage()) {
      destroy(world, entity, foe.kind(), blow.chain());
    }
  }

  private static void destroy(World world, Entity entity, Kind kind, Entity chain) {
    Position at = Arena.at(world, entity);
    world.despawn(entity);
    Scoring.link(
        world, kind.isBoss() ? Scoring.startChain(world, false) : chain, at, kind.points, 4);
    Shards.spill(world, at, kind.isBoss() ? 30 : 5);
    Effects.of(world)
        .burst(
            at, new Burst(Maths.round(1.6 * kind.radius), 300 + 8 * kind.radius, 8, 1, Arena.PINK));
    Effects.of(world).ring(at, 4 * kind.radius, Arena.PINK);
    Effects.of(world).shake(kind.radius / 4);
    if (kind.isBoss()) {
      world.setState(new Progress(1, false));
      Sound.DEATH.play(world, at, 1, 0.75);
    } else {
      Sound.BLAST.play(world, at, 0.7, 1.5);
    }
  }

  private static void drift(World world, Entity entity, Position at, int age) {
    double course =
        Arena.direction(world.get(entity, Velocity.class)) + 0.25 * Maths.sin(age / 50.0);
    Arena.steer(world, entity, Velocity.towards(course, 120 * Wave.pace(world)), 0.05);
    if (age % DRIFTER_PERIOD == DRIFTER_PERIOD - 1) {
      double direction = world.random().between(0, Maths.TAU);
      for (int i = 0; i < 3; i++) {
        fire(world, at, Kind.DRIFTER.radius, direction + i * Maths.TAU / 3, 280);
      }
      Sound.DRIFTER.play(world, at);
    }
  }

  /**
   * Circles the ship, then stops, aims where the ship is going, and fires. A change of course beats
   * it.
   */
  private static void hunt(World world, Entity entity, Position at, int age) {
    Position ship = Flight.position(world);
    int untilShot = HUNTER_PERIOD - 1 - age % HUNTER_PERIOD;
    double course =
        Arena.direction(at, ship)
            + Math.PI / 2 * Maths.clamp(1 - (Arena.distance(at, ship) - HUNTER_RANGE) / 200, 0, 2);
    Arena.steer(
        world,
        entity,
        Velocity.towards(course, untilShot > HUNTER_WARNING_TICKS ? 230 * Wave.pace(world) : 0),
        0.08);
    if (untilShot > 12) {
      double lead =
          Arena.lead(
              at,
              ship,
              world.get(Flight.ship(world), Velocity.class),
              HUNTER_BOLT_SPEED * Wave.pace(world));
      world.set(entity, new Aim(lead));
      world.set(entity, new Rotation(lead));
    }
    if (untilShot == HUNTER_WARNING_TICKS) {
      Sound.HUNTER.play(world, at, 0.4, 1.6);
    } else if (untilShot == 0) {
      fire(
          world,
          at,
          Kind.HUNTER.radius,
          world.get(entity, Aim.class).direction(),
          HUNTER_BOLT_SPEED);
      Sound.HUNTER.play(world, at);
    }
  }

  private static void lurk(World world, Entity entity, Position at) {
    Position ship = Flight.position(world);
    if (!world.has(entity, Fuse.class)) {
      Arena.steer(
          world, entity, Velocity.towards(Arena.direction(at, ship), 45 * Wave.pace(world)), 0.02);
      if (Arena.distance(at, ship) < MINE_HARM_RADIUS + 20) {
        light(world, entity, FUSE_TICKS, Scoring.startChain(world, false));
      }
      return;
    }
    int left = world.get(entity, Fuse.class).ticksLeft();
    Entity chain = world.get(entity, Fuse.class).chain();
    Arena.steer(world, entity, new Velocity(0, 0), 0.2);
    world.set(entity, new Fuse(left - 1, chain));
    if (left == 0) {
      world.despawn(entity);
      Scoring.link(world, chain, at, Kind.MINE.points, 2);
      Strikes.blast(world, at, MINE_THROW_RADIUS, Arena.PINK, chain);
      if (Arena.distance(at, ship) < MINE_HARM_RADIUS) {
        Harm.hit(world, at);
      }
    } else if (left % 12 == 0) {
      Sound.FUSE.play(world, at, 1, 1.6 - left / 100.0);
    }
  }

  private static void light(World world, Entity mine, int ticks, Entity chain) {
    if (!world.has(mine, Fuse.class) || world.get(mine, Fuse.class).ticksLeft() > ticks) {
      world.add(mine, new Fuse(ticks, chain));
      world.set(mine, Arena.sprite("foes.json#armed", Kind.MINE.drawnSize));
    }
  }
}
