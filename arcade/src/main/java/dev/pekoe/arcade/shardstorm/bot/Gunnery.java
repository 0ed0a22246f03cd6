package dev.pekoe.arcade.shardstorm.bot;

import dev.pekoe.arcade.shardstorm.bot.Seen.Role;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.FoeTuning;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/** A bot's choice of what to shoot. */
final class Gunnery {
  private static final double RANGE = Shot.SPEED * Shot.SECONDS * 0.9;
  private static final double TOO_CLOSE = 110;
  private static final double FRAGMENT_RANGE = 620;
  private static final int CROWD = 4;

  private final List<Seen> targets = new ArrayList<>();
  private final Position ship;
  private final double heading;
  private final boolean chains;

  private final List<Obstacle> obstacles;

  Gunnery(World world, Ship own, List<Seen> things, boolean chains) {
    this.chains = chains;
    ship = own.at();
    heading = own.heading();
    obstacles = Scenery.obstacles(world);
    targets.addAll(things);
    targets.removeIf(seen -> seen.role() == Role.SHARD || seen.role() == Role.HAZARD);
  }

  Plan aim() {
    Plan best = new Plan(heading, false, false, false);
    double most = Double.NEGATIVE_INFINITY;
    for (Seen target : targets) {
      double gap = target.gapFrom(ship);
      double direction = Geometry.lead(ship, target.at(), target.velocity(), Shot.SPEED);
      double turnCost = 1.2 * Math.abs(Maths.wrapAngle(direction - heading));
      double gapCost = gap / (gap > RANGE ? 100 : 500);
      double worth = prize(target, gap, direction) - (turnCost + gapCost);
      if (worth > most && isInSight(direction, gap)) {
        most = worth;
        best = new Plan(direction, false, true, target.role() == Role.MITE || gap < TOO_CLOSE);
      }
    }
    return best;
  }

  /** Whether the nose points at anything. */
  boolean hasClearShot() {
    return nearestAhead() < RANGE;
  }

  /** Whether what it points at is too close to wait for. */
  boolean isPressed() {
    return nearestAhead() < 2 * TOO_CLOSE;
  }

  /** Whether a blast around the ship would be worth its price. */
  boolean isCrowded() {
    int near = 0;
    for (Seen target : targets) {
      if (target.gapFrom(ship) < 2 * TOO_CLOSE) {
        near++;
      }
    }
    return near >= CROWD;
  }

  private boolean isInSight(double direction, double gap) {
    return Obstacle.first(obstacles, ship, Velocity.towards(direction, 1), Shot.RADIUS, gap)
        == null;
  }

  /** What hitting a target would gain. A mine that is near would hurt the ship too. */
  private double prize(Seen target, double gap, double direction) {
    if (target.role() == Role.FOE) {
      boolean isMine = target.radius() == Kind.MINE.radius;
      return isMine && gap < FoeTuning.MINE_HARM_RADIUS ? -5 : 2.5;
    }
    if (target.role() == Role.MITE) {
      return 1.5;
    }
    return chains && splits(target) ? 0.5 + links(target, direction) : 0;
  }

  private static boolean splits(Seen target) {
    return target.radius() > Size.SMALL.radius;
  }

  private double nearestAhead() {
    Velocity unit = Velocity.towards(heading, 1);
    double nearest = Double.POSITIVE_INFINITY;
    for (Seen target : targets) {
      double reach = Geometry.reach(ship, unit, target.at(), target.radius() + Shot.RADIUS);
      nearest = Math.min(nearest, reach);
    }
    return nearest;
  }

  /** How promising the paths of a rock's two fragments are. */
  private double links(Seen rock, double direction) {
    double links = 0;
    for (int side = -1; side <= 1; side += 2) {
      Velocity unit = Velocity.towards(direction + side * Hot.SPLAY, 1);
      double worth = 0;
      for (Seen other : targets) {
        double touching = other.radius() + 0.6 * rock.radius();
        if (Geometry.reach(rock.at(), unit, other.at(), touching) < FRAGMENT_RANGE) {
          worth = Math.max(worth, splits(other) ? 1 : 0.5);
        }
      }
      links += worth;
    }
    return links;
  }
}
