package dev.pekoe.arcade.shardstorm.bot;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** One thing that a bot has noticed, as a moving circle. */
record Seen(Role role, Position at, Velocity velocity, double radius) {
  enum Role {
    ROCK,
    FOE,
    MITE,
    /** It cannot be shot, and walls do not turn it. */
    HAZARD,
    SHARD
  }

  /** Where it will be, if only walls turn it. */
  Seen after(double seconds) {
    double x = at.x() + velocity.dx() * seconds;
    double y = at.y() + velocity.dy() * seconds;
    if (role != Role.HAZARD) {
      x = folded(x, Arena.WIDTH);
      y = folded(y, Arena.HEIGHT);
    }
    return new Seen(role, new Position(x, y), velocity, radius);
  }

  /** The distance from a place to its edge. */
  double gapFrom(Position place) {
    return Geometry.distance(place, at) - radius;
  }

  private double folded(double place, double length) {
    if (place < radius) {
      return 2 * radius - place;
    }
    return place > length - radius ? 2 * (length - radius) - place : place;
  }
}
