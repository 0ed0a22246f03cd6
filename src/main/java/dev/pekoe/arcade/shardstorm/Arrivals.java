package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Bosses.Boss;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Rocks.Rock;
import dev.pekoe.arcade.shardstorm.Rocks.Size;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;

/** Feeds a wave. Whatever comes is announced by a portal first, and never lands on the ship. */
final class Arrivals {
  static final double WARNING_SECONDS = 1.4;

  /** Between the ship and the edge of what lands. */
  static final double CLEARANCE = 130;

  private static final double PLACED_FROM_SHIP = 400;
  private static final int TICKS_BETWEEN_ROCKS = 80;
  private static final int SWARM_TICK = 180;

  /** Enemies come with the player's progress, or by this tick if there is none. */
  private static final double ALL_SENT_BY_TICK = 3000;

  /** One more large rock is kept for each such stretch, so that hiding cannot last. */
  private static final double TICKS_TO_THICKEN = 1200;

  /** Marks all that the end of a wave sweeps away. */
  record Hostile() implements Component {}

  record Portal(Kind kind) implements Component {}

  /** How many of the wave's enemies have been announced. */
  record Sent(int foes) implements State {}

  private Arrivals() {}

  static void announce(World world) {
    Run run = world.state(Run.class);
    if (run.phase() != Phase.FIGHT) {
      return;
    }
    Wave wave = Wave.in(world);
    double wanted =
        wave.rubble() * Difficulty.in(world).crowding
            + 4 * Math.floor(Math.min(20, run.ticks() / TICKS_TO_THICKEN));
    int interval = run.ticks() < TICKS_BETWEEN_ROCKS ? 5 : TICKS_BETWEEN_ROCKS;
    if (Maths.remainder(run.ticks(), interval) == 0 && rubble(world) + 4 <= wanted) {
      open(world, Kind.ROCK);
    }
    int sent = world.state(Sent.class).foes();
    double due = wave.hasBoss() ? 0.02 : 0.05 + 0.75 * sent / Math.max(1, wave.foes().length());
    if (sent < wave.foes().length()
        && run.ticks() % 20 == 10
        && Math.max(Director.cleared(world), run.ticks() / ALL_SENT_BY_TICK) >= due) {
      open(world, wave.foe(sent));
      world.setState(new Sent(sent + 1));
    }
    for (int mites = 0;
        run.ticks() == SWARM_TICK && mites < wave.mites();
        mites += Flock.MITES_PER_NEST) {
      open(world, Kind.NEST);
    }
  }

  static void land(World world) {
    for (Timer.Rang rang : world.events(Timer.Rang.class)) {
      if (world.has(rang.entity(), Portal.class)) {
        Kind kind = world.get(rang.entity(), Portal.class).kind();
        Position at = Arena.at(world, rang.entity());
        world.despawn(rang.entity());
        if (Director.phase(world) != Phase.FIGHT) {
          continue;
        }
        if (isBlocked(world, kind, at)) {
          open(world, kind);
          continue;
        }
        Effects.of(world)
            .ring(at, 1.7 * kind.radius, kind == Kind.ROCK ? Arena.ORANGE : Arena.PINK);
        switch (kind) {
          case ROCK -> Rocks.arrive(world, at);
          case NEST -> Flock.nest(world, at);
          default -> Foes.spawn(world, kind, at);
        }
      }
    }
  }

  /** Makes an entity that has just landed grow into place. */
  static void grow(World world, Entity entity, int layer) {
    world.add(entity, new Appearance(0.3, 1, layer));
    world.add(entity, new Tween(Tween.Target.SCALE, 0.3, 1, 0.3, Easing.OUT_BACK));
  }

  /** What landed inside a boss would be thrown out to somewhere unannounced. */
  private static boolean isBlocked(World world, Kind kind, Position at) {
    for (Entity boss : world.query(Boss.class).entities()) {
      if (Arena.distance(at, Arena.at(world, boss))
          < kind.radius + world.get(boss, CircleCollider.class).radius()) {
        return true;
      }
    }
    return Arena.distance(at, Flight.position(world)) < kind.radius + CLEARANCE;
  }

  private static void open(World world, Kind kind) {
    double margin = kind.radius + 30;
    Position at;
    do {
      at =
          new Position(
              world.random().between(margin, Arena.WIDTH - margin),
              world.random().between(margin, Arena.HEIGHT - margin));
    } while (Arena.distance(at, Flight.position(world))
        < PLACED_FROM_SHIP + (kind == Kind.ROCK ? 0 : 200));
    world.spawn(
        new Portal(kind), new Hostile(), at, new Timer(WARNING_SECONDS * (kind.isBoss() ? 2 : 1)));
    if (kind.isBoss()) {
      Sound.ROAR.play(world, at, 1, 0.7);
    } else {
      Sound.ARRIVAL.play(world, at, kind == Kind.ROCK ? 0.35 : 1, kind == Kind.ROCK ? 0.7 : 1.2);
    }
  }

  private static int rubble(World world) {
    int[] sum = {0};
    world.query(Rock.class).forEach((entity, rock) -> sum[0] += rock.size().rubble);
    world
        .query(Portal.class)
        .forEach((entity, portal) -> sum[0] += portal.kind() == Kind.ROCK ? Size.LARGE.rubble : 0);
    return sum[0];
  }
}
