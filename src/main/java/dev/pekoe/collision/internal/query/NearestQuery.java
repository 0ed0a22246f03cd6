package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;

/** Finds the shape whose edge is closest to a point, by searching ever larger circles. */
public final class NearestQuery {
  private final ShapeCursor cursor;
  private final Shape probe = new Shape();
  private final Aabb area = new Aabb();
  private final Manifold contact = new Manifold();
  private int best;
  private double bestDistance;

  public NearestQuery(ShapeCursor cursor) {
    this.cursor = cursor;
  }

  /** The index of the entity, or -1. Of two that are as close, it is the first in entity order. */
  public int find(double x, double y, double within, int mask) {
    best = -1;
    bestDistance = within;
    cursor.begin(mask);
    while (cursor.nextGrid()) {
      searchGrid(x, y);
    }
    return best;
  }

  /** From outside a grid, only the part of each circle that reaches into it is searched. */
  private void searchGrid(double x, double y) {
    Aabb bounds = cursor.bounds;
    double gapX = Math.max(0, Math.max(bounds.left - x, x - bounds.right));
    double gapY = Math.max(0, Math.max(bounds.top - y, y - bounds.bottom));
    double gap = Maths.length(gapX, gapY);
    double beyondGap = Math.min(cursor.cellWidth, cursor.cellHeight);
    double radius;
    do {
      radius = Math.min(gap + beyondGap, bestDistance);
      beyondGap *= 2;
      double padded = radius + Tolerance.roundingAt(radius) + Tolerance.INSIDE;
      cursor.find(area.setSwept(x, y, x, y, halfChord(padded, gapY), halfChord(padded, gapX)));
      for (PlacedShape shape = cursor.next(); shape != null; shape = cursor.next()) {
        consider(shape, x, y);
      }
    } while (radius < bestDistance && !area.contains(bounds));
  }

  private static double halfChord(double radius, double offCentre) {
    return Math.sqrt(Math.max(0, (radius - offCentre) * (radius + offCentre)));
  }

  private void consider(PlacedShape shape, double x, double y) {
    // A polygon gives a circle, but not a point, its true distance from a corner.
    probe.radius = shape.geometry == null ? 0 : 1;
    shape.separate(probe, x - shape.endX, y - shape.endY, contact);
    double distance = Math.max(0, probe.radius - contact.depth);
    if (distance < bestDistance || (distance == bestDistance && (best < 0 || shape.index < best))) {
      best = shape.index;
      bestDistance = distance;
    }
  }
}
