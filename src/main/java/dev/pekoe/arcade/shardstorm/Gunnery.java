package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Pilot.Plan;
import dev.pekoe.arcade.shardstorm.Rocks.Size;
import dev.pekoe.arcade.shardstorm.Sighting.Role;
import dev.pekoe.arcade.shardstorm.Sighting.Seen;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/** A bot's choice of what to shoot. */
final class Gunnery {
  private static final double RANGE = Guns.SHOT_SPEED * Guns.SHOT_SECONDS * 0.9;
  private static final double TOO_CLOSE = 110;
  private static final double FRAGMENT_RANGE = 620;
  private static final int CROWD = 4;

  private final List<Seen> targets = new ArrayList<>();
  private final Position ship;
  private final double heading;
  private final boolean chains;

  Gunnery(World world, List<Seen> things, boolean chains) {
    this.chains = chains;
    ship = Flight.position(world);
    heading = Flight.heading(world);
    targets.addAll(things);
    targets.removeIf(seen -> seen.role() == Role.SHARD || seen.role() == Role.HAZARD);
  }

  Plan aim() {
    Plan best = new Plan(heading, false, false, false);
    double most = Double.NEGATIVE_INFINITY;
    for (Seen target : targets) {
      double gap = Arena.distance(ship, target.at()) - target.radius();
      double direction = Arena.lead(ship, target.at(), target.velocity(), Guns.SHOT_SPEED);
      double worth =
          -1.2 * Math.abs(Maths.wrapAngle(direction - heading))
              - gap / (gap > RANGE ? 100 : 500)
              + switch (target.role()) {
                case FOE ->
                    gap < Foes.MINE_HARM_RADIUS && target.radius() == Kind.MINE.radius ? -5 : 2.5;
                case MITE -> 1.5;
                default ->
                    chains && target.radius() > Size.SMALL.radius
                        ? 0.5 + links(target, direction)
                        : 0;
              };
      if (worth > most) {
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
      near += Arena.distance(ship, target.at()) - target.radius() < 2 * TOO_CLOSE ? 1 : 0;
    }
    return near >= CROWD;
  }

  private double nearestAhead() {
    Velocity unit = Velocity.towards(heading, 1);
    double nearest = Double.POSITIVE_INFINITY;
    for (Seen target : targets) {
      nearest =
          Math.min(
              nearest, Arena.reach(ship, unit, target.at(), target.radius() + Guns.SHOT_RADIUS));
    }
    return nearest;
  }

  /** How promising the paths of a rock's two fragments are. */
  private double links(Seen rock, double direction) {
    double links = 0;
    for (int side = -1; side <= 1; side += 2) {
      Velocity unit = Velocity.towards(direction + side * Rocks.SPLAY, 1);
      double worth = 0;
      for (Seen other : targets) {
        if (Arena.reach(rock.at(), unit, other.at(), other.radius() + 0.6 * rock.radius())
            < FRAGMENT_RANGE) {
          worth = Math.max(worth, other.radius() > Size.SMALL.radius ? 1 : 0.5);
        }
      }
      links += worth;
    }
    return links;
  }
}
