package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;

/** Finds the shape whose edge is closest to a point, by searching ever larger circles. */
public final class NearestQuery implements TreeSearch.Target {
  private final ShapeCursor cursor;
  private final Shape probe = new Shape();
  private final Aabb area = new Aabb();
  private final Manifold contact = new Manifold();
  private double x;
  private double y;
  private int best;
  private double bestDistance;

  public NearestQuery(ShapeCursor cursor) {
    this.cursor = cursor;
  }

  /** The index of the entity, or -1. Of two that are as close, it is the first in entity order. */
  public int find(double pointX, double pointY, double within, int mask) {
    x = pointX;
    y = pointY;
    best = -1;
    bestDistance = within;
    cursor.begin(mask);
    while (cursor.nextGrid()) {
      searchGrid();
    }
    return best;
  }

  /** From outside a grid, only the part of each circle that reaches into it is searched. */
  private void searchGrid() {
    Aabb bounds = cursor.bounds;
    double gapX = gap(x, bounds.left, bounds.right);
    double gapY = gap(y, bounds.top, bounds.bottom);
    double gap = Maths.length(gapX, gapY);
    double beyondGap = Math.min(cursor.cellWidth, cursor.cellHeight);
    double radius;
    boolean complete;
    do {
      radius = Math.min(gap + beyondGap, bestDistance);
      beyondGap *= 2;
      double padded = radius + Tolerance.roundingAt(radius) + Tolerance.INSIDE;
      area.setSwept(x, y, x, y, halfChord(padded, gapY), halfChord(padded, gapX));
      complete = cursor.find(area, this) || area.contains(bounds);
      for (PlacedShape shape = cursor.next(); shape != null; shape = cursor.next()) {
        consider(shape);
      }
    } while (radius < bestDistance && !complete);
  }

  @Override
  public double distanceTo(Aabb box) {
    double gap = Maths.length(gap(x, box.left, box.right), gap(y, box.top, box.bottom));
    return gap - Tolerance.roundingAt(gap) - Tolerance.INSIDE;
  }

  @Override
  public double maxDistance() {
    return bestDistance;
  }

  private static double gap(double value, double low, double high) {
    return Math.max(0, Math.max(low - value, value - high));
  }

  private static double halfChord(double radius, double offCentre) {
    return Math.sqrt(Math.max(0, (radius - offCentre) * (radius + offCentre)));
  }

  private void consider(PlacedShape shape) {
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
