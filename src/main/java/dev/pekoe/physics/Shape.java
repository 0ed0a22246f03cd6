package dev.pekoe.physics;

import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * One shape of a {@link ShapeCollider}, relative to its entity's position and before any rotation.
 *
 * @param kind how the points are joined
 * @param points a circle's centre, the centres of a capsule's ends, or the corners in order
 * @param radius how far the surface lies outside those points
 * @param density a factor on the body's density, which makes this part heavier or lighter
 */
public record Shape(Kind kind, List<Position> points, double radius, double density) {
  /** How a shape's points are joined. */
  public enum Kind {
    /** One point. */
    CIRCLE,
    /** A line between two points. */
    CAPSULE,
    /** A filled outline, which may be concave. */
    POLYGON,
    /** A line through all the points, which stops things on both of its sides. */
    CHAIN
  }

  /** A box around the origin. */
  public static Shape box(double width, double height) {
    double x = width / 2;
    double y = height / 2;
    return polygon(-x, -y, x, -y, x, y, -x, y);
  }

  /** A circle around the origin. */
  public static Shape circle(double radius) {
    return new Shape(Kind.CIRCLE, List.of(new Position(0, 0)), radius, 1);
  }

  /** A box around the origin whose two short ends are round. */
  public static Shape capsule(double width, double height) {
    double radius = Math.min(width, height) / 2;
    double x = width / 2 - radius;
    double y = height / 2 - radius;
    return capsule(-x, -y, x, y, radius);
  }

  /** A capsule between two points, with this radius. */
  public static Shape capsule(double fromX, double fromY, double toX, double toY, double radius) {
    return new Shape(Kind.CAPSULE, pointsOf(fromX, fromY, toX, toY), radius, 1);
  }

  /** A filled outline, from the x and y of each corner, either way round. It may be concave. */
  public static Shape polygon(double... corners) {
    return polygon(pointsOf(corners));
  }

  /** A filled polygon from a list of corners. */
  public static Shape polygon(List<Position> corners) {
    return new Shape(Kind.POLYGON, List.copyOf(corners), 0, 1);
  }

  /** A line through the x and y of each point, such as a hillside. Repeat the first to close it. */
  public static Shape chain(double... points) {
    return chain(pointsOf(points));
  }

  /** A chain of segments through a list of points. */
  public static Shape chain(List<Position> points) {
    return new Shape(Kind.CHAIN, List.copyOf(points), 0, 1);
  }

  /** A copy that is moved by an offset. */
  public Shape at(double x, double y) {
    return transformed(1, 0, x, y);
  }

  /** A copy that is turned clockwise about the origin. */
  public Shape turned(double radians) {
    return transformed(Maths.cos(radians), Maths.sin(radians), 0, 0);
  }

  /** A copy with another radius, which rounds a polygon's corners and thickens a chain. */
  public Shape withRadius(double value) {
    return new Shape(kind, points, value, density);
  }

  /** A copy with another factor on the body's density. */
  public Shape withDensity(double value) {
    return new Shape(kind, points, radius, value);
  }

  private Shape transformed(double cos, double sin, double x, double y) {
    List<Position> moved = new ArrayList<>();
    for (Position point : points) {
      moved.add(
          new Position(
              x + cos * point.x() - sin * point.y(), y + sin * point.x() + cos * point.y()));
    }
    return new Shape(kind, moved, radius, density);
  }

  private static List<Position> pointsOf(double... values) {
    if ((values.length & 1) != 0) {
      throw new IllegalArgumentException(
          "A shape needs an x and a y for each point, but got " + values.length + " numbers");
    }
    List<Position> points = new ArrayList<>();
    for (int at = 0; at < values.length; at += 2) {
      points.add(new Position(values[at], values[at + 1]));
    }
    return points;
  }
}
