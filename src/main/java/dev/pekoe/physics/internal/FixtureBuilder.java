package dev.pekoe.physics.internal;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.geometry.ConvexDecomposition;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Shape;
import java.util.ArrayList;
import java.util.List;

/** Checks a body's shapes, splits them into convex fixtures, and works out its mass. */
final class FixtureBuilder {
  /** A line has no area, so on a body it weighs as if it reached this far to each side. */
  private static final double THINNEST = 0.5;

  record Part(double[] points, double radius) {}

  private final List<Part> parts = new ArrayList<>();
  private final String owner;

  /** Sums over the parts, about the entity's position. All but the area count the density. */
  private double area;

  private double mass;
  private double momentX;
  private double momentY;
  private double inertia;

  FixtureBuilder(String owner) {
    this.owner = owner;
  }

  void addAll(Definition definition) {
    Collider box = definition.box();
    CircleCollider circle = definition.circle();
    if (box != null) {
      Limits.Range.SIZE.require(box.width(), "Collider.width", owner);
      Limits.Range.SIZE.require(box.height(), "Collider.height", owner);
      addBox(0, 0, box.width() / 2, box.height() / 2, 0);
    }
    if (circle != null) {
      Limits.Range.SIZE.require(circle.radius(), "CircleCollider.radius", owner);
      addBox(0, 0, 0, 0, circle.radius());
    }
    for (int i = 0; i < definition.shapes().size(); i++) {
      add(definition.shapes().get(i), "ShapeCollider.shapes[" + i + "]");
    }
  }

  void add(Shape shape, String field) {
    Limits.Range.SIZE.require(shape.radius(), field + ".radius", owner);
    Limits.Range.SIZE.require(shape.density(), field + ".density", owner);
    int count = shape.points() == null ? 0 : shape.points().size();
    double[] points = new double[2 * count];
    for (int i = 0; i < count; i++) {
      points[2 * i] = shape.points().get(i).x();
      points[2 * i + 1] = shape.points().get(i).y();
    }
    for (double value : points) {
      Limits.Range.COORDINATE.require(value, field + ".points", owner);
    }
    if (shape.kind() == Shape.Kind.POLYGON) {
      try {
        for (double[] convex : ConvexDecomposition.of(points)) {
          addPart(convex, shape.radius(), shape.density());
        }
      } catch (IllegalArgumentException refusal) {
        throw new IllegalArgumentException(
            refusal.getMessage() + ", in " + field + ".points of " + owner, refusal);
      }
      return;
    }
    int least = shape.kind() == Shape.Kind.CIRCLE ? 1 : 2;
    if (count < least || (count > least && shape.kind() != Shape.Kind.CHAIN)) {
      throw new IllegalArgumentException(
          field
              + ".points of "
              + owner
              + " has "
              + count
              + ", but a "
              + shape.kind()
              + " needs "
              + least);
    }
    for (int at = 0, to = 2 * least - 2; to < points.length; at += 2, to += 2) {
      addLine(
          points[at], points[at + 1], points[to], points[to + 1], shape.radius(), shape.density());
    }
  }

  /**
   * Gives a body its fixtures, mass and size. Without a density, it keeps its origin as centre. The
   * skin is a share of its size by which each fixture grows.
   */
  void finish(Body body, double density, double skin) {
    boolean massive = density > 0 && mass > 0;
    body.offsetX = massive ? momentX / mass + 0 : 0;
    body.offsetY = massive ? momentY / mass + 0 : 0;
    body.mass = massive ? density * mass : 0;
    body.inertia =
        massive ? density * (inertia - body.offsetX * momentX - body.offsetY * momentY) : 0;
    body.size = Math.sqrt(area);
    body.fixtures = new Fixture[parts.size()];
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      body.fixtures[i] =
          new Fixture(
              body, i, part.points, part.radius + skin * body.size, body.offsetX, body.offsetY);
    }
  }

  /** A tile's shape, where it lies in the world. */
  static Part outlineOf(PlacedShape tile) {
    double[] corners = tile.corners();
    if (corners == null) {
      FixtureBuilder builder = new FixtureBuilder("a tile");
      builder.addBox(tile.endX, tile.endY, tile.coreX, tile.coreY, tile.radius);
      return builder.parts.get(0);
    }
    for (int at = 0; at < corners.length; at += 2) {
      corners[at] += tile.endX;
      corners[at + 1] += tile.endY;
    }
    return new Part(corners, 0);
  }

  private void addBox(double x, double y, double halfWidth, double halfHeight, double radius) {
    double left = x - halfWidth;
    double right = x + halfWidth;
    double top = y - halfHeight;
    double bottom = y + halfHeight;
    if (left < right && top < bottom) {
      addPart(new double[] {left, top, right, top, right, bottom, left, bottom}, radius, 1);
    } else {
      addLine(left, top, right, bottom, radius, radius > 0 ? 1 : 0);
    }
  }

  private void addLine(
      double fromX, double fromY, double toX, double toY, double radius, double density) {
    double length = Maths.length(toX - fromX, toY - fromY);
    boolean point = length < Tolerance.TOUCH;
    parts.add(
        new Part(
            point ? new double[] {fromX, fromY} : new double[] {fromX, fromY, toX, toY}, radius));
    double half = point || radius > 0 ? radius : THINNEST;
    double disc = Math.PI * half * half;
    double strip = 2 * half * length;
    // The two half discs, each moved out to its end, and the strip between them.
    double own =
        disc * (half * half / 2 + length * length / 4 + 4 * half * length / (3 * Math.PI))
            + strip * (4 * half * half + length * length) / 12;
    weigh(disc + strip, (fromX + toX) / 2, (fromY + toY) / 2, own, density);
  }

  private void addPart(double[] points, double radius, double density) {
    parts.add(new Part(points, radius));
    for (int at = 0; at < points.length; at += 2) {
      int to = at + 2 == points.length ? 0 : at + 2;
      double ax = points[at] - points[0];
      double ay = points[at + 1] - points[1];
      double bx = points[to] - points[0];
      double by = points[to + 1] - points[1];
      double triangle = (ax * by - ay * bx) / 2;
      double edgeSquared = (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
      double own = triangle * (ax * ax + ay * ay + bx * bx + by * by + edgeSquared) / 36;
      weigh(triangle, points[0] + (ax + bx) / 3, points[1] + (ay + by) / 3, own, density);
      // A rounded rim counts as a thin strip along each edge.
      double rim = radius * Math.sqrt(edgeSquared);
      weigh(
          rim,
          points[0] + (ax + bx) / 2,
          points[1] + (ay + by) / 2,
          rim * edgeSquared / 12,
          density);
    }
  }

  private void weigh(double partArea, double x, double y, double ownInertia, double density) {
    area += partArea;
    mass += density * partArea;
    momentX += density * partArea * x;
    momentY += density * partArea * y;
    inertia += density * (ownInertia + partArea * (x * x + y * y));
  }
}
