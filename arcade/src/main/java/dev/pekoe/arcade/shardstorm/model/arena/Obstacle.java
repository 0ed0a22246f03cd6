package dev.pekoe.arcade.shardstorm.model.arena;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Piece} at one moment: all that is within a radius of a line. The engine's solids cannot
 * turn, so the geometry is here.
 *
 * @param axis the direction of the line, as a unit
 * @param spin radians a second
 */
public record Obstacle(
    Piece.Shape shape,
    Position centre,
    Velocity axis,
    double halfLength,
    double radius,
    Velocity velocity,
    double spin) {
  /** The least speed at which a fragment leaves a bumper. */
  public static final double KICK = 760;

  /** The first of some obstacles that a circle meets along a ray, within a distance. */
  public static @Nullable Obstacle first(
      List<Obstacle> obstacles, Position from, Velocity unit, double size, double within) {
    Obstacle first = null;
    double nearest = within;
    for (Obstacle obstacle : obstacles) {
      double reach = obstacle.reach(from, unit, size);
      if (reach < nearest) {
        nearest = reach;
        first = obstacle;
      }
    }
    return first;
  }

  /** The point of its line that is some way from the centre. */
  public Position point(double along) {
    return new Position(centre.x() + axis.dx() * along, centre.y() + axis.dy() * along);
  }

  /** The point of its line that is nearest to a place. */
  public Position nearest(Position to) {
    return point(Maths.clamp(along(to), -halfLength, halfLength));
  }

  /** The distance from a place to its edge. Negative inside. */
  public double gapFrom(Position place) {
    return Geometry.distance(nearest(place), place) - radius;
  }

  /** The direction straight out of it, towards a place. */
  public double outwards(Position place) {
    return Geometry.direction(nearest(place), place);
  }

  /** The heading of what comes off it at a place. */
  public double mirrored(Position place, double heading) {
    return 2 * outwards(place) + Math.PI - heading;
  }

  public Velocity velocityAt(Position place) {
    return new Velocity(
        velocity.dx() - spin * (place.y() - centre.y()),
        velocity.dy() + spin * (place.x() - centre.x()));
  }

  /** How far along a ray a circle of some size first touches it, or infinity. */
  public double reach(Position from, Velocity unit, double size) {
    double touching = radius + size;
    double aside = (from.y() - centre.y()) * axis.dx() - (from.x() - centre.x()) * axis.dy();
    double closing = unit.dy() * axis.dx() - unit.dx() * axis.dy();
    if (aside * closing < 0) {
      double toSide = Math.max(0, (Math.abs(aside) - touching) / Math.abs(closing));
      Position there = new Position(from.x() + unit.dx() * toSide, from.y() + unit.dy() * toSide);
      if (Math.abs(along(there)) < halfLength) {
        return toSide;
      }
    }
    double toOneEnd = Geometry.reach(from, unit, point(halfLength), touching);
    double toOtherEnd = Geometry.reach(from, unit, point(-halfLength), touching);
    return Math.max(0, Math.min(toOneEnd, toOtherEnd));
  }

  private double along(Position place) {
    return (place.x() - centre.x()) * axis.dx() + (place.y() - centre.y()) * axis.dy();
  }
}
