package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.TurnedShape;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * One convex part of a body: all that lies within a radius of a point, a line or a polygon, which
 * is its core. It is measured from the body's centre of mass, before rotation.
 */
final class Fixture {
  /** A corner is its x and y, and then the outward normal of the edge to the next. */
  static final int STRIDE = 4;

  final Body body;

  /** Its place among the body's fixtures or, for a tile, {@link Tiles#part}. */
  final double part;

  final double[] corners;
  final int count;
  final double radius;

  /** The mean of the corners, and how far that is inside the surface. */
  final double midX;

  final double midY;
  final double depth;

  /** How far the core reaches from the centre of mass, which is how far a radian swings it. */
  final double reach;

  boolean oneWay;

  /** The tile that it stands for, or null. */
  @Nullable PlacedShape tile;

  /** How it was last shown to a query or to response. */
  @Nullable TurnedShape shown;

  /** Whether its body has other fixtures by now. */
  boolean retired;

  /** Its number in {@link Proxies}, or -1. */
  int proxy = -1;

  /** The box around all that it may touch in the step. */
  double left;

  double top;
  double right;
  double bottom;

  /** A larger box, which changes only when that one leaves it. */
  final Aabb fat = new Aabb();

  /** In a step: the first of its contacts with solids. */
  @Nullable Pair firstGround;

  /** The box around its core, and whether the core is that box, from its top left corner. */
  final double boxX;

  final double boxY;
  final double halfWidth;
  final double halfHeight;
  final boolean isBox;

  /** The points are an x and a y each, in the order that gives a positive area. */
  Fixture(Body body, double part, double[] points, double radius, double originX, double originY) {
    this.body = body;
    this.part = part;
    this.radius = radius + 0;
    count = points.length / 2;
    corners = new double[STRIDE * count];
    double sumX = 0;
    double sumY = 0;
    double furthest = 0;
    fat.setSwept(points[0], points[1], points[0], points[1], 0, 0);
    for (int i = 0; i < count; i++) {
      int next = i + 1 == count ? 0 : i + 1;
      double edgeX = points[2 * next] - points[2 * i];
      double edgeY = points[2 * next + 1] - points[2 * i + 1];
      double length = count == 1 ? 1 : Maths.length(edgeX, edgeY);
      double x = points[2 * i] - originX + 0;
      double y = points[2 * i + 1] - originY + 0;
      corners[STRIDE * i] = x;
      corners[STRIDE * i + 1] = y;
      corners[STRIDE * i + 2] = edgeY / length + 0;
      corners[STRIDE * i + 3] = 0 - edgeX / length;
      sumX += x;
      sumY += y;
      furthest = Math.max(furthest, Maths.length(x, y));
      fat.include(points[2 * i], points[2 * i + 1]);
    }
    midX = sumX / count;
    midY = sumY / count;
    reach = furthest;
    boxX = (fat.left + fat.right) / 2 - originX;
    boxY = (fat.top + fat.bottom) / 2 - originY;
    halfWidth = (fat.right - fat.left) / 2;
    halfHeight = (fat.bottom - fat.top) / 2;
    double nearest = count < 3 ? 0 : Double.POSITIVE_INFINITY;
    for (int at = 0; count > 2 && at < corners.length; at += STRIDE) {
      double inside =
          (corners[at] - midX) * corners[at + 2] + (corners[at + 1] - midY) * corners[at + 3];
      nearest = Math.min(nearest, inside);
    }
    depth = nearest + radius;
    isBox =
        count == 4 && corners[3] == -1 && corners[6] == 1 && corners[11] == 1 && corners[14] == -1;
  }

  /** Sets its box to cover the body's travel. Returns whether the fat box still holds that. */
  boolean measure(double margin) {
    Body of = body;
    double cos = of.cos;
    double sin = of.sin;
    double turn = Math.abs(of.travelTurn);
    double pad = radius + margin + (turn < 2 ? turn : 2) * reach;
    double x = of.centreX + cos * boxX - sin * boxY + of.travelX * 0.5;
    double y = of.centreY + sin * boxX + cos * boxY + of.travelY * 0.5;
    double across = Math.abs(cos) * halfWidth + Math.abs(sin) * halfHeight;
    double down = Math.abs(sin) * halfWidth + Math.abs(cos) * halfHeight;
    across += pad + Math.abs(of.travelX) * 0.5;
    down += pad + Math.abs(of.travelY) * 0.5;
    left = x - across;
    right = x + across;
    top = y - down;
    bottom = y + down;
    Aabb box = fat;
    return left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom;
  }

  boolean isNear(Fixture other) {
    return left <= other.right && right >= other.left && top <= other.bottom && bottom >= other.top;
  }

  boolean isIn(Aabb area) {
    return left <= area.right && right >= area.left && top <= area.bottom && bottom >= area.top;
  }

  /** The place of the corner that lies furthest along a direction in the world. */
  int furthest(double x, double y) {
    double localX = body.cos * x + body.sin * y;
    double localY = body.cos * y - body.sin * x;
    double most = Double.NEGATIVE_INFINITY;
    int best = 0;
    for (int at = 0; at < corners.length; at += STRIDE) {
      double along = corners[at] * localX + corners[at + 1] * localY;
      if (along > most) {
        most = along;
        best = at;
      }
    }
    return best;
  }

  /** How far its surface reaches along a unit vector in the world. */
  double reach(double x, double y) {
    int at = furthest(x, y);
    return (body.centreX + body.cos * corners[at] - body.sin * corners[at + 1]) * x
        + (body.centreY + body.sin * corners[at] + body.cos * corners[at + 1]) * y
        + radius;
  }

  /** The order of contacts, and of anything else that could tie. */
  boolean isBefore(Fixture other) {
    return body.index != other.body.index ? body.index < other.body.index : part < other.part;
  }

  int digest(int digest) {
    return Digest.of(Digest.of(digest, corners), radius, oneWay ? 1 : 0);
  }
}
