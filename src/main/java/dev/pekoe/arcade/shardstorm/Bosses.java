package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Foes.Aim;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Rocks.Hot;
import dev.pekoe.arcade.shardstorm.Strikes.Blow;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import java.util.List;

/**
 * The three bosses. Each repeats a short list of moves, and shows each dangerous one before it
 * comes.
 */
final class Bosses {
  static final double BEAM_HALF_WIDTH = 16;

  /** Radians a second. */
  static final double BEAM_SWEEP = 0.5;

  static final double GATHER_RADIUS = 620;
  static final double CHARGE_SPEED = 820;
  private static final int BROOD_PER_TICK = 2;
  private static final int MOST_MITES = 400;

  enum Move {
    ROAM(110),
    TAKE_AIM(110),
    CHARGE(200),
    STUNNED(150),
    SPIRAL(260),
    BREED(100),
    RINGS(210),
    GATHER(220),
    WARN(80),
    BEAM(170);

    final int ticks;

    Move(int ticks) {
      this.ticks = ticks;
    }
  }

  private static final List<Move> ANVIL =
      List.of(Move.ROAM, Move.TAKE_AIM, Move.CHARGE, Move.STUNNED);
  private static final List<Move> HIVE = List.of(Move.BREED, Move.ROAM, Move.SPIRAL, Move.ROAM);
  private static final List<Move> EYE =
      List.of(Move.RINGS, Move.GATHER, Move.ROAM, Move.WARN, Move.BEAM);

  /** Which of its moves a boss is on, and for how long it has been. */
  record Boss(int step, int ticks) implements Component {}

  private Bosses() {}

  static Move move(World world, Entity boss) {
    Kind kind = world.get(boss, Foe.class).kind();
    List<Move> moves = kind == Kind.ANVIL ? ANVIL : kind == Kind.HIVE ? HIVE : EYE;
    return moves.get(Maths.remainder(world.get(boss, Boss.class).step(), moves.size()));
  }

  static boolean isArmoured(World world, Foe foe) {
    return foe.kind() == Kind.ANVIL && Difficulty.in(world) != Difficulty.EASY;
  }

  /** Armour stops light shots, except while its boss is stunned. */
  static boolean deflects(World world, Entity foe, Blow blow) {
    return isArmoured(world, world.get(foe, Foe.class))
        && blow.damage() == 1
        && move(world, foe) != Move.STUNNED;
  }

  static void act(World world, Entity entity, Foe foe, Position at) {
    Boss boss = world.get(entity, Boss.class);
    Move move = move(world, entity);
    int ticks = boss.ticks();
    boolean enraged = 2 * foe.health() < foe.kind().health(world);
    double toShip = Arena.direction(at, Flight.position(world));
    boolean done = ticks >= move.ticks;
    if (move != Move.CHARGE) {
      Position post = foe.kind() == Kind.EYE ? Arena.CENTRE : Flight.position(world);
      double speed =
          move == Move.ROAM || move == Move.RINGS
              ? Math.min(foe.kind() == Kind.HIVE ? 70 : 130, Arena.distance(at, post))
              : 0;
      Arena.steer(world, entity, Velocity.towards(Arena.direction(at, post), speed), 0.06);
    }
    switch (move) {
      case ROAM -> world.set(entity, new Aim(toShip));
      case TAKE_AIM -> takeAim(world, entity, at, ticks, toShip);
      case CHARGE -> done |= charge(world, entity, at, ticks, enraged);
      case STUNNED -> Effects.of(world).burst(at, new Burst(1, 420, 6, 0.5, Arena.GOLD));
      case SPIRAL -> spiral(world, at, ticks, enraged);
      case BREED -> breed(world, at, ticks, enraged);
      case RINGS -> rings(world, at, ticks, toShip, enraged);
      case GATHER -> gather(world, at, ticks, done);
      case WARN -> warn(world, entity, at, ticks, toShip);
      case BEAM -> beam(world, entity, at, ticks);
    }
    double facing = world.get(entity, Rotation.class).angle();
    double turn =
        foe.kind() == Kind.ANVIL
            ? 0.12 * Maths.wrapAngle(world.get(entity, Aim.class).direction() - facing)
            : enraged ? 0.016 : 0.008;
    world.set(entity, new Rotation(facing + turn));
    world.set(entity, done ? new Boss(boss.step() + 1, 0) : new Boss(boss.step(), ticks + 1));
  }

  private static void takeAim(World world, Entity entity, Position at, int ticks, double toShip) {
    if (ticks < Move.TAKE_AIM.ticks / 3) {
      world.set(entity, new Aim(toShip));
    }
    if (ticks == 0) {
      Sound.ROAR.play(world, at);
    }
  }

  /** Returns whether it has struck the wall. */
  private static boolean charge(
      World world, Entity entity, Position at, int ticks, boolean enraged) {
    double direction = world.get(entity, Aim.class).direction();
    world.set(
        entity,
        Velocity.towards(direction, CHARGE_SPEED * Wave.pace(world) * Math.min(1, ticks / 15.0)));
    Effects.of(world)
        .spray(
            Arena.ahead(at, direction, -100),
            new Burst(5, 500, 10, 0.5, Arena.PINK),
            direction + Math.PI,
            0.5);
    if (ticks < 15 || Arena.depth(at) > Kind.ANVIL.radius + 1) {
      return false;
    }
    world.set(entity, Velocity.towards(direction, -200));
    int bolts = enraged ? 16 : 9;
    for (int i = 0; i < bolts; i++) {
      Foes.fire(world, at, Kind.ANVIL.radius, i * Maths.TAU / bolts, 260);
    }
    Effects.of(world).ring(at, 380, Arena.PINK);
    Effects.of(world).shake(22);
    Sound.BLAST.play(world, at, 1, 0.7);
    return true;
  }

  private static void spiral(World world, Position at, int ticks, boolean enraged) {
    if (ticks % 15 == 0) {
      int arms = enraged ? 5 : 3;
      for (int arm = 0; arm < arms; arm++) {
        Foes.fire(world, at, Kind.HIVE.radius, ticks * 0.016 + arm * Maths.TAU / arms, 240);
      }
      Sound.DRIFTER.play(world, at, 0.6, 0.75);
    }
  }

  private static void breed(World world, Position at, int ticks, boolean enraged) {
    if (ticks == 0) {
      Sound.SWARM.play(world, at, 1, 0.8);
    }
    if (ticks > 40 && world.query(Mite.class).count() < MOST_MITES) {
      Flock.pour(world, at, Kind.HIVE.radius * 0.7, BROOD_PER_TICK + (enraged ? 1 : 0));
    }
  }

  /** Each ring has a gap, a little to one side of the ship. */
  private static void rings(World world, Position at, int ticks, double toShip, boolean enraged) {
    if (Maths.remainder(ticks, enraged ? 50 : 70) == 30) {
      double gap = toShip + (world.random().chance(0.5) ? 0.4 : -0.4);
      for (int i = 2; i < 35; i++) {
        Foes.fire(world, at, Kind.EYE.radius, gap + i * Maths.TAU / 36, 230);
      }
      Sound.DRIFTER.play(world, at, 1, 0.5);
    }
  }

  /** Draws rocks into orbit, and at the end lets them fly. */
  private static void gather(World world, Position at, int ticks, boolean done) {
    for (Entity rock : Arena.within(world, at, GATHER_RADIUS, Arena.ROCKS)) {
      Position place = Arena.at(world, rock);
      double outwards = Arena.direction(at, place);
      if (done) {
        world.set(rock, Velocity.towards(outwards, 480 * Wave.pace(world)));
      } else if (!world.has(rock, Hot.class)) {
        Arena.steer(
            world,
            rock,
            Velocity.towards(
                outwards
                    + Math.PI / 2
                    + Maths.clamp((Arena.distance(at, place) - 250) / 150, -1, 1.1),
                260),
            0.05);
      }
    }
    if (done) {
      Effects.of(world).ring(at, GATHER_RADIUS, Arena.PINK);
      Sound.BLAST.play(world, at, 1, 0.6);
    } else if (ticks == 0) {
      Sound.ROAR.play(world, at, 1, 0.8);
    }
  }

  private static void warn(World world, Entity entity, Position at, int ticks, double toShip) {
    if (ticks == 0) {
      world.set(entity, new Aim(toShip - 0.6));
      Sound.HUNTER.play(world, at, 1, 0.4);
    }
  }

  private static void beam(World world, Entity entity, Position at, int ticks) {
    double direction = world.get(entity, Aim.class).direction() + BEAM_SWEEP * world.dt();
    world.set(entity, new Aim(direction));
    if (Double.isFinite(
        Arena.reach(
            at,
            Velocity.towards(direction, 1),
            Flight.position(world),
            BEAM_HALF_WIDTH + Flight.RADIUS))) {
      Harm.hit(world, at);
    }
    if (ticks % 10 == 0) {
      Sound.BEAM.play(world, at);
    }
  }
}
