package dev.pekoe.arcade.shardstorm.bot;

import dev.pekoe.arcade.shardstorm.bot.Seen.Role;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Wreck;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot's choice of where to fly: it imagines a few short flights, and takes the safest. */
final class Evasion {
  /** Radians off its heading within which the bot thrusts. */
  static final double THRUSTS_WITHIN = 0.9;

  private static final int HEADINGS = 10;
  private static final int STEPS = 12;
  private static final double STEP_SECONDS = 0.07;
  private static final double THREATS_WITHIN = 520;
  private static final double MARGIN = 55;

  /** How much safer a flight must be than standing to shoot. */
  private static final double RELUCTANCE = 0.25;

  private final Position start;
  private final Velocity velocity;
  private final double heading;

  /** For each step, where the threats will be. */
  private final List<List<Seen>> futures = new ArrayList<>();

  /** Those that are worth flying to. */
  private final List<Seen> shards = new ArrayList<>();

  private final List<Obstacle> obstacles;

  /** Where the other ship lies, if it is down. */
  private @Nullable Position wreck;

  Evasion(World world, Ship ship, List<Seen> things, int attention, boolean greedy) {
    start = ship.at();
    velocity = ship.velocity();
    heading = ship.heading();
    obstacles = Scenery.obstacles(world);
    obstacles.removeIf(obstacle -> obstacle.gapFrom(start) > THREATS_WITHIN);
    for (Ship other : Ship.all(world)) {
      wreck = other.isDown() ? other.at() : wreck;
    }
    List<Seen> threats = new ArrayList<>();
    for (Seen seen : things) {
      if (seen.role() != Role.SHARD) {
        if (gapSoon(seen) < THREATS_WITHIN) {
          threats.add(seen);
        }
      } else if (greedy && Geometry.distance(start, seen.at()) > Shard.PULL_RANGE) {
        shards.add(seen);
      }
    }
    threats.sort((a, b) -> Double.compare(gapSoon(a), gapSoon(b)));
    for (int step = 1; step <= STEPS; step++) {
      List<Seen> future = new ArrayList<>();
      for (int i = 0; i < Math.min(attention, threats.size()); i++) {
        future.add(threats.get(i).after(step * STEP_SECONDS));
      }
      futures.add(future);
    }
  }

  /** The heading to flee along, or NaN if it is best to stand. */
  double bestHeading() {
    double best = Double.NaN;
    double least = cost(heading, false) - RELUCTANCE;
    for (int i = 0; i < HEADINGS; i++) {
      double tried = heading + i * Maths.TAU / HEADINGS;
      double cost = cost(tried, true);
      if (cost < least) {
        least = cost;
        best = tried;
      }
    }
    return best;
  }

  private double gapSoon(Seen seen) {
    return seen.after(0.3).gapFrom(start);
  }

  /** Imagines turning to a heading while thrusting, or while braking. */
  private double cost(double wanted, boolean flees) {
    double kept = 1 - (flees ? Helm.DRAG : 0.85 * Helm.BRAKE_DRAG) * STEP_SECONDS;
    Position at = start;
    double dx = velocity.dx();
    double dy = velocity.dy();
    double facing = heading;
    double cost = 0;
    for (int step = 0; step < STEPS; step++) {
      double turn = Maths.wrapAngle(wanted - facing);
      double most = Helm.TURN_RATE * STEP_SECONDS * (step == 0 ? 0.5 : 1);
      facing += Maths.clamp(turn, -most, most);
      boolean thrusts = flees && Math.abs(turn) < THRUSTS_WITHIN;
      Velocity push = Velocity.towards(facing, thrusts ? Helm.THRUST * STEP_SECONDS : 0);
      dx = dx * kept + push.dx();
      dy = dy * kept + push.dy();
      Position next = inside(at.x() + dx * STEP_SECONDS, at.y() + dy * STEP_SECONDS);
      at = isBlocked(next) ? at : next;
      double certainty = 1.3 - (double) step / STEPS;
      for (Seen threat : futures.get(step)) {
        cost += danger(threat, at) * certainty;
      }
    }
    double cornered = Math.max(0, 1 - Arena.depth(at) / 140);
    double fromWreck = wreck == null ? 0 : Geometry.distance(at, wreck) - Wreck.REVIVAL_RADIUS / 2;
    return cost
        + 0.5 * cornered
        - 0.16 * Math.min(shardsNear(at), 4)
        + Math.max(0, fromWreck) / 200;
  }

  private boolean isBlocked(Position at) {
    for (Obstacle obstacle : obstacles) {
      if (obstacle.gapFrom(at) < Ship.RADIUS / 2) {
        return true;
      }
    }
    return false;
  }

  private static Position inside(double x, double y) {
    return new Position(
        Maths.clamp(x, Ship.RADIUS, Arena.WIDTH - Ship.RADIUS),
        Maths.clamp(y, Ship.RADIUS, Arena.HEIGHT - Ship.RADIUS));
  }

  /** It rises from 0 at the margin to 1 at a touch, and on from there. */
  private static double danger(Seen threat, Position ship) {
    double closeness = 1 - (threat.gapFrom(ship) - Ship.RADIUS) / MARGIN;
    if (closeness <= 0) {
      return 0;
    }
    double weight = threat.role() == Role.MITE ? 0.3 : 1;
    return Math.min(closeness * closeness, 1 + closeness) * weight;
  }

  private int shardsNear(Position ship) {
    int near = 0;
    for (Seen shard : shards) {
      if (Geometry.distance(ship, shard.at()) < Shard.PULL_RANGE) {
        near++;
      }
    }
    return near;
  }
}
