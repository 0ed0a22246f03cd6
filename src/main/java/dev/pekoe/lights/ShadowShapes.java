package dev.pekoe.lights;

import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.math.Maths;
import java.util.Arrays;

/**
 * The shapes that block light in one frame, in world units. A shape does not block a light that is
 * inside it, so a body can carry a lamp.
 */
public final class ShadowShapes {
  private static final int CIRCLE_SIDES = 16;

  /** From x, from y, to x and to y of each edge, in cells. Shapes run clockwise on the screen. */
  double[] edges = new double[256];

  int size;

  private final Grid grid;
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();
  private final double[] boxCorners = new double[8];
  private final double[] unitCircle = new double[2 * CIRCLE_SIDES];
  private double left;
  private double top;
  private double right;
  private double bottom;

  ShadowShapes(Grid grid) {
    this.grid = grid;
    for (int i = 0; i < CIRCLE_SIDES; i++) {
      unitCircle[2 * i] = Maths.cos(i * Maths.TAU / CIRCLE_SIDES);
      unitCircle[2 * i + 1] = Maths.sin(i * Maths.TAU / CIRCLE_SIDES);
    }
  }

  /** Starts again, for an area that is just the grid. */
  void clear() {
    if (shrinkPolicy.shouldShrink(size, edges.length, 1)) {
      edges = new double[2 * size];
    }
    size = 0;
    left = 0;
    top = 0;
    right = grid.columns;
    bottom = grid.rows;
  }

  /** Widens the area to a light, since whatever is between it and the grid may block it. */
  void include(double column, double row) {
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column);
    bottom = Math.max(bottom, row);
  }

  /**
   * The left edge of the area in which a shape can cast a visible shadow. That area covers the view
   * and the lights that reach it.
   */
  public double left() {
    return grid.x(left);
  }

  /** The top edge of that area. */
  public double top() {
    return grid.y(top);
  }

  /** The right edge of that area. */
  public double right() {
    return grid.x(right);
  }

  /** The bottom edge of that area. */
  public double bottom() {
    return grid.y(bottom);
  }

  /** Adds a box by its centre, turned clockwise by an angle. */
  public void box(double x, double y, double width, double height, double angle) {
    for (int corner = 0; corner < 4; corner++) {
      boxCorners[2 * corner] = (corner == 1 || corner == 2 ? width : -width) / 2;
      boxCorners[2 * corner + 1] = (corner >= 2 ? height : -height) / 2;
    }
    add(x, y, angle, 1, boxCorners, 8);
  }

  /** Adds a circle. */
  public void circle(double x, double y, double radius) {
    add(x, y, 0, radius, unitCircle, unitCircle.length);
  }

  /** Adds a wall with no thickness, which blocks light from both sides. */
  public void line(double fromX, double fromY, double toX, double toY) {
    boxCorners[0] = fromX;
    boxCorners[1] = fromY;
    boxCorners[2] = toX;
    boxCorners[3] = toY;
    add(0, 0, 0, 1, boxCorners, 4);
  }

  /**
   * Adds a polygon, given as x, y, x, y and so on, wound in either direction. It may be concave.
   * The corners are rotated clockwise by the angle, and then moved by (x, y).
   */
  public void polygon(double x, double y, double angle, double[] corners) {
    if (corners.length < 6 || (corners.length & 1) != 0) {
      throw new IllegalArgumentException(
          "A polygon needs an x and a y for each of 3 corners or more, but has "
              + corners.length
              + " numbers");
    }
    add(x, y, angle, 1, corners, corners.length);
  }

  private void add(double x, double y, double angle, double scale, double[] corners, int length) {
    if (edges.length < size + 2 * length) {
      edges = Arrays.copyOf(edges, 2 * (size + 2 * length));
    }
    double cos = (angle == 0 ? 1 : Maths.cos(angle)) * scale;
    double sin = (angle == 0 ? 0 : Maths.sin(angle)) * scale;
    int end = size + 2 * length;
    // Bits for the sides of the area that every corner is beyond.
    int beyond = 15;
    for (int i = 0; i < length; i += 2) {
      double column = grid.column(x + corners[i] * cos - corners[i + 1] * sin);
      double row = grid.row(y + corners[i] * sin + corners[i + 1] * cos);
      if (!Double.isFinite(column + row)) {
        throw new IllegalArgumentException(
            "A shape that casts a shadow needs finite numbers, but the one at "
                + (x + ", " + y + " has others"));
      }
      beyond &=
          (column < left ? 1 : column > right ? 2 : 0) | (row < top ? 4 : row > bottom ? 8 : 0);
      int edge = size + 2 * i;
      int before = i == 0 ? end : edge;
      edges[edge] = column;
      edges[edge + 1] = row;
      edges[before - 2] = column;
      edges[before - 1] = row;
    }
    if (beyond == 0) {
      makeClockwise(size, end);
      size = end;
    }
  }

  private void makeClockwise(int start, int end) {
    double area = 0;
    for (int at = start; at < end; at += 4) {
      area += (edges[at] + edges[at + 2]) * (edges[at + 3] - edges[at + 1]);
    }
    for (int at = start; area < 0 && at < end; at += 4) {
      for (int axis = at; axis < at + 2; axis++) {
        double from = edges[axis];
        edges[axis] = edges[axis + 2];
        edges[axis + 2] = from;
      }
    }
  }
}
