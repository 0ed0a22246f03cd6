package dev.pekoe.arcade.shardstorm.model;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Distances and directions. A direction is in radians, clockwise from the right. */
public final class Geometry {
  private Geometry() {}

  public static Position at(World world, Entity entity) {
    return world.get(entity, Position.class);
  }

  public static double distance(Position a, Position b) {
    return Maths.length(b.x() - a.x(), b.y() - a.y());
  }

  public static double direction(Position from, Position to) {
    return Maths.atan2(to.y() - from.y(), to.x() - from.x());
  }

  public static double direction(Velocity velocity) {
    return Maths.atan2(velocity.dy(), velocity.dx());
  }

  public static Position ahead(Position from, double direction, double distance) {
    Velocity step = Velocity.towards(direction, distance);
    return new Position(from.x() + step.dx(), from.y() + step.dy());
  }

  /** The direction in which to fire at a speed, to meet something that keeps its course. */
  public static double lead(Position from, Position target, Velocity velocity, double speed) {
    Position meeting = target;
    for (int guess = 0; guess < 3; guess++) {
      double seconds = distance(from, meeting) / speed;
      meeting =
          new Position(target.x() + velocity.dx() * seconds, target.y() + velocity.dy() * seconds);
    }
    return direction(from, meeting);
  }

  /** How far along a ray it first touches a circle, or infinity. */
  public static double reach(Position from, Velocity unit, Position centre, double radius) {
    double dx = centre.x() - from.x();
    double dy = centre.y() - from.y();
    double along = dx * unit.dx() + dy * unit.dy();
    double aside = dx * unit.dy() - dy * unit.dx();
    return along > 0 && Math.abs(aside) < radius
        ? along - Math.sqrt(radius * radius - aside * aside)
        : Double.POSITIVE_INFINITY;
  }

  /**
   * As in billiards, a glancing shot sends its target off to the side: halfway between the shot's
   * line and the normal.
   */
  public static double cut(double heading, Velocity normal) {
    return heading + Maths.wrapAngle(direction(normal) - heading) / 2;
  }
}
