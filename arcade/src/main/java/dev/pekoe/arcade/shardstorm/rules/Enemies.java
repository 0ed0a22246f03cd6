package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.FoeTuning;
import dev.pekoe.arcade.shardstorm.model.hazards.Fuse;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** What saucers and mines do on each tick. Bosses are handed on to {@link Bosses}. */
final class Enemies {
  private Enemies() {}

  static void act(World world) {
    world
        .query(Foe.class, Position.class)
        .forEach(
            (entity, foe, at) -> {
              world.set(entity, foe.tickOlder());
              switch (foe.kind()) {
                case DRIFTER -> drift(world, entity, at, foe.age());
                case HUNTER -> hunt(world, entity, at, foe.age());
                case WARDEN -> guard(world, entity, at, foe.age());
                case MINE -> lurk(world, entity, at);
                default -> Bosses.act(world, entity, foe, at);
              }
            });
    Bolts.endAtWalls(world);
  }

  /** Weaves about, and fires at random. */
  private static void drift(World world, Entity drifter, Position at, int age) {
    double weave = 0.25 * Maths.sin(age / 50.0);
    double course = Geometry.direction(world.get(drifter, Velocity.class)) + weave;
    double speed = FoeTuning.DRIFTER_SPEED * Waves.pace(world);
    Steering.ease(world, drifter, Velocity.towards(course, speed), 0.05);
    if ((age + 1) % FoeTuning.DRIFTER_PERIOD_TICKS == 0) {
      double direction = world.random().between(0, Maths.TAU);
      Bolts.fireAround(
          world,
          at,
          Kind.DRIFTER,
          direction,
          FoeTuning.DRIFTER_BOLTS,
          FoeTuning.DRIFTER_BOLT_SPEED);
      Sound.DRIFTER.play(world, at);
    }
  }

  /**
   * Circles the ship, then stops, aims where the ship is going, and fires. A change of course beats
   * it.
   */
  private static void hunt(World world, Entity hunter, Position at, int age) {
    Ship prey = Ship.nearest(world, at);
    Position ship = prey.at();
    double pace = Waves.pace(world);
    int untilShot = FoeTuning.HUNTER_PERIOD_TICKS - 1 - age % FoeTuning.HUNTER_PERIOD_TICKS;

    // At its range it flies across the line to the ship; from afar along it, and from near away.
    double tooFar = Geometry.distance(at, ship) - FoeTuning.HUNTER_RANGE;
    double quarterTurns = Maths.clamp(1 - tooFar / 200, 0, 2);
    double course = Geometry.direction(at, ship) + Math.PI / 2 * quarterTurns;
    double speed = untilShot > FoeTuning.HUNTER_WARNING_TICKS ? FoeTuning.HUNTER_SPEED * pace : 0;
    Steering.ease(world, hunter, Velocity.towards(course, speed), 0.08);

    if (untilShot > FoeTuning.HUNTER_LOCKED_TICKS) {
      double lead = Geometry.lead(at, ship, prey.velocity(), FoeTuning.HUNTER_BOLT_SPEED * pace);
      world.set(hunter, new Aim(lead));
      world.set(hunter, new Rotation(lead));
    }
    if (untilShot == FoeTuning.HUNTER_WARNING_TICKS) {
      Sound.HUNTER.play(world, at, 0.4, 1.6);
    } else if (untilShot == 0) {
      double aim = world.get(hunter, Aim.class).direction();
      Bolts.fire(world, at, Kind.HUNTER.radius, aim, FoeTuning.HUNTER_BOLT_SPEED);
      Sound.HUNTER.play(world, at);
    }
  }

  /** Closes in behind its armour, and fires a slow fan at the ship. */
  private static void guard(World world, Entity warden, Position at, int age) {
    Ship ship = Ship.nearest(world, at);
    double toShip = Geometry.direction(at, ship.at());
    boolean far = ship.distanceTo(at) > FoeTuning.WARDEN_RANGE;
    double speed = far ? FoeTuning.WARDEN_SPEED * Waves.pace(world) : 0;
    Steering.ease(world, warden, Velocity.towards(toShip, speed), 0.05);
    world.set(warden, new Aim(toShip));
    world.set(warden, new Rotation(toShip));
    if ((age + 1) % FoeTuning.WARDEN_PERIOD_TICKS == 0) {
      for (int side = -1; side <= 1; side++) {
        double direction = toShip + side * FoeTuning.WARDEN_FAN;
        Bolts.fire(world, at, Kind.WARDEN.radius, direction, FoeTuning.WARDEN_BOLT_SPEED);
      }
      Sound.DRIFTER.play(world, at, 1, 0.6);
    }
  }

  /** Creeps up on the ship until its fuse is lit. */
  private static void lurk(World world, Entity mine, Position at) {
    if (world.has(mine, Fuse.class)) {
      burn(world, mine, at);
      return;
    }
    Position ship = Ship.nearest(world, at).at();
    double speed = FoeTuning.MINE_SPEED * Waves.pace(world);
    Steering.ease(world, mine, Velocity.towards(Geometry.direction(at, ship), speed), 0.02);
    if (Geometry.distance(at, ship) < FoeTuning.MINE_TRIGGER_RADIUS) {
      Foes.lightFuse(world, mine, Fuse.TICKS, Scoring.startChain(world, Chain.NOBODY, false));
    }
  }

  private static void burn(World world, Entity mine, Position at) {
    Fuse fuse = world.get(mine, Fuse.class);
    int left = fuse.ticksLeft();
    Steering.slow(world, mine, 0.2);
    world.set(mine, new Fuse(left - 1, fuse.chain()));
    if (left == 0) {
      world.despawn(mine);
      Scoring.link(world, fuse.chain(), at, Kind.MINE.points, FoeTuning.MINE_BREAKS);
      Strikes.blast(world, at, FoeTuning.MINE_THROW_RADIUS, Palette.PINK, fuse.chain());
      for (Ship ship : Ship.flying(world)) {
        if (ship.distanceTo(at) < FoeTuning.MINE_HARM_RADIUS) {
          Harm.hit(world, ship, at);
        }
      }
    } else if (left % 12 == 0) {
      Sound.FUSE.play(world, at, 1, 1.6 - left / 100.0);
    }
  }
}
