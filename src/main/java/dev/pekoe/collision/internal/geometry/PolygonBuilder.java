package dev.pekoe.collision.internal.geometry;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/** Checks the corners that a game gives for a polygon, and turns them into faces. */
public final class PolygonBuilder {
  /** An edge that is off an axis, or off another edge, by less than this angle is along it. */
  private static final double STRAIGHT = 1e-9;

  public final Aabb box = new Aabb();

  private double[] corners = {};
  private boolean concave;
  private final DoubleList faces = new DoubleList();

  public PolygonBuilder(double[] corners) {
    if (corners.length < 6 || (corners.length & 1) != 0) {
      throw new IllegalArgumentException("A polygon needs an x and a y for 3 corners or more");
    }
    take(corners);
  }

  PolygonBuilder() {}

  private void take(double[] corners) {
    this.corners = corners;
    box.setSwept(corners[0], corners[1], corners[0], corners[1], 0, 0);
    for (int at = 0; at < corners.length; at += 2) {
      Limits.Range.COORDINATE.require(corners[at], "x", "a polygon's corner");
      Limits.Range.COORDINATE.require(corners[at + 1], "y", "a polygon's corner");
      box.include(corners[at], corners[at + 1]);
    }
  }

  /** After {@link #build}: whether what it made is void, since the outline must be split. */
  public boolean isConcave() {
    return concave;
  }

  /** Whether the last outline was more than an upright box. */
  boolean isSlanted() {
    return faces.size > 0;
  }

  /** Gives a polygon new corners, which are known to be convex and in order, without allocating. */
  void refill(double[] next, ConvexPolygon polygon) {
    take(next);
    addFaces(1);
    polygon.setFaces(faces);
  }

  /** Null if it is only an upright box. */
  public @Nullable SolidGeometry build() {
    double area = 0;
    for (int at = 0; at < corners.length; at += 2) {
      area += x(at) * y(at + 2) - x(at + 2) * y(at);
    }
    if (Math.abs(area) < Tolerance.TOUCH) {
      throw new IllegalArgumentException("A polygon with no area is not supported");
    }
    addFaces(Math.signum(area));
    return isSlanted() ? new ConvexPolygon().setFaces(faces) : null;
  }

  private void addFaces(double turn) {
    faces.size = 0;
    for (int at = 0; at < corners.length; at += 2) {
      addEdge(at, turn);
    }
    if (isSlanted()) {
      addFace(0, -1);
      addFace(0, 1);
      addFace(-1, 0);
      addFace(1, 0);
    }
  }

  private void addEdge(int at, double turn) {
    double alongX = x(at + 2) - x(at);
    double alongY = y(at + 2) - y(at);
    double length = Maths.length(alongX, alongY);
    if (length < Tolerance.TOUCH) {
      return;
    }
    double normalX = turn * alongY / length;
    double normalY = -turn * alongX / length;
    concave |= reach(normalX, normalY) > x(at) * normalX + y(at) * normalY + Tolerance.TOUCH;
    boolean isNew = Math.abs(normalX * normalY) > STRAIGHT;
    for (int face = 0; face < faces.size; face += ConvexPolygon.STRIDE) {
      isNew &=
          Maths.length(faces.values[face] - normalX, faces.values[face + 1] - normalY) > STRAIGHT;
    }
    if (isNew) {
      addFace(normalX, normalY);
    }
  }

  private void addFace(double normalX, double normalY) {
    double reach = reach(normalX, normalY);
    double from = Double.POSITIVE_INFINITY;
    double to = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < corners.length; at += 2) {
      if (x(at) * normalX + y(at) * normalY > reach - Tolerance.TOUCH) {
        double along = y(at) * normalX - x(at) * normalY;
        from = Math.min(from, along);
        to = Math.max(to, along);
      }
    }
    // The last says how the face is moved by a body's size. See Polygon.
    faces.add(normalX, normalY, reach).add(from, to, Math.signum(normalX * normalY));
  }

  private double reach(double normalX, double normalY) {
    double reach = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < corners.length; at += 2) {
      reach = Math.max(reach, x(at) * normalX + y(at) * normalY);
    }
    return reach;
  }

  /** From the middle of the box. */
  private double x(int at) {
    return corners[at == corners.length ? 0 : at] - (box.left + box.right) / 2;
  }

  private double y(int at) {
    return corners[at == corners.length ? 1 : at + 1] - (box.top + box.bottom) / 2;
  }
}
