package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Nest;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Sent;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import java.util.List;

/** Feeds a wave. Whatever comes is announced by a portal first, and never lands on the ship. */
final class Arrivals {
  private Arrivals() {}

  static void announce(World world) {
    Run run = world.state(Run.class);
    if (run.phase() != Phase.FIGHT) {
      return;
    }
    Wave wave = Waves.in(world);
    announceRock(world, wave, run.ticks());
    announceFoe(world, wave, run.ticks());
    if (Twist.in(world) == Twist.COMETS && (run.ticks() + 1) % Twist.TICKS_BETWEEN_COMETS == 0) {
      open(world, Kind.COMET);
    }
    if (run.ticks() == Wave.SWARM_TICK) {
      for (int mites = 0; mites < wave.mites(); mites += Nest.MITES) {
        open(world, Kind.NEST);
      }
    }
  }

  static void land(World world) {
    for (Timer.Rang rang : world.events(Timer.Rang.class)) {
      Entity portal = rang.entity();
      if (world.has(portal, Portal.class)) {
        Kind kind = world.get(portal, Portal.class).kind();
        Position at = Geometry.at(world, portal);
        double aim = world.get(portal, Aim.class).direction();
        world.despawn(portal);
        if (Phase.in(world) == Phase.FIGHT) {
          land(world, kind, at, aim);
        }
      }
    }
  }

  private static void land(World world, Kind kind, Position at, double aim) {
    if (isBlocked(world, kind, at)) {
      open(world, kind);
      return;
    }
    int color = kind == Kind.ROCK ? Waves.in(world).sector().plain.color : Palette.PINK;
    Effects.of(world).ring(at, 1.7 * kind.radius, color);
    switch (kind) {
      case ROCK -> Rocks.arrive(world, at);
      case COMET -> Rocks.comet(world, at, aim);
      case NEST -> Mites.nest(world, at);
      default -> Foes.spawn(world, kind, at);
    }
  }

  private static void announceRock(World world, Wave wave, int ticks) {
    int large = Size.LARGE.rubble;
    double extraRocks = Math.floor(Math.min(Wave.MOST_EXTRA_ROCKS, ticks / Wave.TICKS_TO_THICKEN));
    double wanted = wave.rubble() * Difficulty.in(world).crowding + large * extraRocks;
    int interval =
        ticks < Wave.TICKS_BETWEEN_ROCKS
            ? Wave.TICKS_BETWEEN_FIRST_ROCKS
            : Wave.TICKS_BETWEEN_ROCKS;
    if (Maths.remainder(ticks, interval) == 0 && rubble(world) + large <= wanted) {
      open(world, Kind.ROCK);
    }
  }

  private static void announceFoe(World world, Wave wave, int ticks) {
    int sent = world.state(Sent.class).foes();
    boolean onBeat = ticks % Wave.TICKS_BETWEEN_FOES == Wave.TICKS_BETWEEN_FOES / 2;
    double progress = Math.max(Progress.share(world), ticks / Wave.ALL_SENT_BY_TICK);
    int all = Waves.foes(world);
    if (onBeat && sent < all && progress >= wave.dueAt(sent, all)) {
      open(world, wave.foes().get(Maths.remainder(sent, wave.foes().size())));
      world.setState(new Sent(sent + 1));
    }
  }

  /** What landed inside a boss would be thrown out to somewhere unannounced. */
  private static boolean isBlocked(World world, Kind kind, Position at) {
    for (Entity boss : world.query(Boss.class).entities()) {
      double touching = kind.radius + world.get(boss, CircleCollider.class).radius();
      if (Geometry.distance(at, Geometry.at(world, boss)) < touching) {
        return true;
      }
    }
    return Ship.nearest(world, at).distanceTo(at) < kind.radius + Portal.CLEARANCE;
  }

  private static void open(World world, Kind kind) {
    Position at = placeFor(world, kind);
    double seconds = Portal.WARNING_SECONDS * (kind.isBoss() ? 2 : 1);
    Aim aim = new Aim(Geometry.direction(at, Ship.nearest(world, at).at()));
    world.spawn(new Portal(kind), new Hostile(), at, aim, new Timer(seconds));
    if (kind.isBoss()) {
      Sound.ROAR.play(world, at, 1, 0.7);
    } else if (kind == Kind.ROCK) {
      Sound.ARRIVAL.play(world, at, 0.35, 0.7);
    } else {
      Sound.ARRIVAL.play(world, at, 1, 1.2);
    }
  }

  private static Position placeFor(World world, Kind kind) {
    double margin = kind.radius + Portal.WALL_MARGIN;
    double least = kind == Kind.ROCK ? Portal.ROCK_DISTANCE : Portal.FOE_DISTANCE;
    List<Obstacle> obstacles = Scenery.obstacles(world);
    // Two ships far apart leave little room, so each try asks for a little less.
    for (int tries = 0; ; tries++) {
      double x = world.random().between(margin, Arena.WIDTH - margin);
      double y = world.random().between(margin, Arena.HEIGHT - margin);
      Position at = new Position(x, y);
      if (Ship.nearest(world, at).distanceTo(at) >= least - tries
          && obstacles.stream().allMatch(obstacle -> obstacle.gapFrom(at) > kind.radius)) {
        return at;
      }
    }
  }

  /** The rock that is in the arena, or on its way. */
  private static int rubble(World world) {
    int sum = 0;
    for (Entity rock : world.query(Rock.class).entities()) {
      sum += world.get(rock, Rock.class).size().rubble;
    }
    for (Entity portal : world.query(Portal.class).entities()) {
      if (world.get(portal, Portal.class).kind() == Kind.ROCK) {
        sum += Size.LARGE.rubble;
      }
    }
    return sum;
  }
}
