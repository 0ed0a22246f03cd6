package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Sighting.Role;
import dev.pekoe.arcade.shardstorm.Sighting.Seen;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/** A bot's choice of where to fly: it imagines a few short flights, and takes the safest. */
final class Evasion {
  /** Radians off its heading within which the bot thrusts. */
  static final double THRUSTS_WITHIN = 0.9;

  private static final int HEADINGS = 10;
  private static final int STEPS = 12;
  private static final double STEP_SECONDS = 0.07;
  private static final double MARGIN = 55;

  /** How much safer a flight must be than standing to shoot. */
  private static final double RELUCTANCE = 0.25;

  private final Position start;
  private final Velocity velocity;
  private final double heading;
  private final List<List<Seen>> futures = new ArrayList<>();
  private final List<Seen> shards = new ArrayList<>();

  Evasion(World world, List<Seen> things, int attention, boolean greedy) {
    start = Flight.position(world);
    velocity = world.get(Flight.ship(world), Velocity.class);
    heading = Flight.heading(world);
    List<Seen> threats = new ArrayList<>();
    for (Seen seen : things) {
      if (seen.role() != Role.SHARD && urgency(seen) < 520) {
        threats.add(seen);
      } else if (seen.role() == Role.SHARD
          && greedy
          && Arena.distance(start, seen.at()) > Shards.PULL_RANGE) {
        shards.add(seen);
      }
    }
    threats.sort((a, b) -> Double.compare(urgency(a), urgency(b)));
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

  private double urgency(Seen seen) {
    return Arena.distance(start, seen.after(0.3).at()) - seen.radius();
  }

  private double cost(double wanted, boolean flees) {
    double x = start.x();
    double y = start.y();
    double dx = velocity.dx();
    double dy = velocity.dy();
    double facing = heading;
    double cost = 0;
    for (int step = 0; step < STEPS; step++) {
      double turn = Maths.wrapAngle(wanted - facing);
      double most = Flight.TURN_RATE * STEP_SECONDS * (step == 0 ? 0.5 : 1);
      facing += Maths.clamp(turn, -most, most);
      Velocity push =
          Velocity.towards(
              facing, flees && Math.abs(turn) < THRUSTS_WITHIN ? Flight.THRUST * STEP_SECONDS : 0);
      double kept = 1 - (flees ? Flight.DRAG : 0.85 * Flight.BRAKE_DRAG) * STEP_SECONDS;
      dx = dx * kept + push.dx();
      dy = dy * kept + push.dy();
      x = Maths.clamp(x + dx * STEP_SECONDS, Flight.RADIUS, Arena.WIDTH - Flight.RADIUS);
      y = Maths.clamp(y + dy * STEP_SECONDS, Flight.RADIUS, Arena.HEIGHT - Flight.RADIUS);
      for (Seen seen : futures.get(step)) {
        double closeness =
            1
                - (Maths.length(seen.at().x() - x, seen.at().y() - y)
                        - seen.radius()
                        - Flight.RADIUS)
                    / MARGIN;
        if (closeness > 0) {
          cost +=
              Math.min(closeness * closeness, 1 + closeness)
                  * (seen.role() == Role.MITE ? 0.3 : 1)
                  * (1.3 - (double) step / STEPS);
        }
      }
    }
    Position end = new Position(x, y);
    int reached = 0;
    for (Seen shard : shards) {
      reached += Arena.distance(end, shard.at()) < Shards.PULL_RANGE ? 1 : 0;
    }
    return cost + Math.max(0, 1 - Arena.depth(end) / 140) * 0.5 - 0.16 * Math.min(reached, 4);
  }
}
