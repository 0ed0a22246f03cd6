package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.PathData;
import dev.pekoe.math.Maths;

/**
 * A shape of lines and curves, to fill, stroke or clip to with {@link Graphics}. Each method adds
 * to this path and returns it. Build one in {@code draw}, or once as a constant.
 */
public final class Path2D {
  private static final double QUARTER = Maths.TAU / 4;

  final PathData data = new PathData();
  private double startX;
  private double startY;
  private double penX;
  private double penY;

  /** An empty path. */
  public Path2D() {}

  /** Starts a new subpath at a point. */
  public Path2D moveTo(double x, double y) {
    Arguments.finite("moveTo", x, y);
    data.moveTo(x, y);
    startX = x;
    startY = y;
    return penAt(x, y);
  }

  /** Adds a straight line. In an empty path it only starts a figure, which suits a loop. */
  public Path2D lineTo(double x, double y) {
    Arguments.finite("lineTo", x, y);
    if (data.isEmpty()) {
      return moveTo(x, y);
    }
    data.lineTo(x, y);
    return penAt(x, y);
  }

  /** Adds a quadratic Bézier curve, which bends towards one control point. */
  public Path2D curveTo(double controlX, double controlY, double x, double y) {
    Arguments.finite("curveTo", controlX, controlY);
    Arguments.finite("curveTo", x, y);
    return curveTo(
        (penX + 2 * controlX) / 3,
        (penY + 2 * controlY) / 3,
        (x + 2 * controlX) / 3,
        (y + 2 * controlY) / 3,
        x,
        y);
  }

  /** Adds a cubic Bézier curve, which leaves towards (x1, y1) and arrives from (x2, y2). */
  public Path2D curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    Arguments.finite("curveTo", x1, y1);
    Arguments.finite("curveTo", x2, y2);
    Arguments.finite("curveTo", x, y);
    if (data.isEmpty()) {
      throw new IllegalStateException("curveTo needs a point to start from: call moveTo first");
    }
    data.curveTo(x1, y1, x2, y2, x, y);
    return penAt(x, y);
  }

  /**
   * Adds a line to the start of part of a circle, and then that part. It runs clockwise to a
   * greater angle, and anticlockwise to a lesser one.
   */
  public Path2D arc(double x, double y, double radius, double from, double to) {
    Arguments.finite("arc", x, y);
    Arguments.finite("arc", from, to);
    Arguments.size("arc", "radius", radius);
    if (data.isEmpty()) {
      moveTo(x + radius * Maths.cos(from), y + radius * Maths.sin(from));
    }
    data.arc(x, y, radius, radius, from, to);
    return penAt(x + radius * Maths.cos(to), y + radius * Maths.sin(to));
  }

  /** Closes the current subpath with a line back to its start. */
  public Path2D close() {
    if (!data.isEmpty()) {
      data.close();
    }
    return penAt(startX, startY);
  }

  /** Adds a closed polygon, whose corners are given as x, y, x, y and so on. */
  public Path2D polygon(double... corners) {
    if (corners.length % 2 != 0) {
      throw new IllegalArgumentException(
          "polygon needs an x and a y for each corner, but was given "
              + corners.length
              + " numbers");
    }
    for (int i = 0; i < corners.length; i += 2) {
      Arguments.finite("polygon", corners[i], corners[i + 1]);
      if (i == 0) {
        moveTo(corners[0], corners[1]);
      } else {
        lineTo(corners[i], corners[i + 1]);
      }
    }
    return corners.length == 0 ? this : close();
  }

  /** Adds a box, given by its middle. */
  public Path2D box(double x, double y, double width, double height) {
    Arguments.box("box", x, y, width, height);
    double left = x - width / 2;
    double top = y - height / 2;
    return polygon(left, top, left + width, top, left + width, top + height, left, top + height);
  }

  /** Adds a box with round corners. A radius of half its shorter side, or more, gives a capsule. */
  public Path2D roundedBox(double x, double y, double width, double height, double radius) {
    Arguments.box("roundedBox", x, y, width, height);
    Arguments.size("roundedBox", "radius", radius);
    double r = Math.min(radius, Math.min(width, height) / 2);
    double across = width / 2 - r;
    double down = height / 2 - r;
    moveTo(x + width / 2, y + down);
    data.arc(x + across, y + down, r, r, 0, QUARTER);
    data.arc(x - across, y + down, r, r, QUARTER, 2 * QUARTER);
    data.arc(x - across, y - down, r, r, 2 * QUARTER, 3 * QUARTER);
    data.arc(x + across, y - down, r, r, 3 * QUARTER, Maths.TAU);
    return close();
  }

  /** Adds a circle. */
  public Path2D circle(double x, double y, double radius) {
    Arguments.finite("circle", x, y);
    Arguments.size("circle", "radius", radius);
    return ellipse(x, y, 2 * radius, 2 * radius);
  }

  /** Adds the ellipse that fits a box. */
  public Path2D ellipse(double x, double y, double width, double height) {
    Arguments.box("ellipse", x, y, width, height);
    moveTo(x + width / 2, y);
    data.arc(x, y, width / 2, height / 2, 0, Maths.TAU);
    return close();
  }

  /** Turns a shape inside another shape into a hole, using the even-odd rule. */
  public Path2D withHoles() {
    data.evenOdd = true;
    return this;
  }

  /** Gives its stroke pointed corners and flat ends, in place of round ones. */
  public Path2D sharp() {
    data.sharp = true;
    return this;
  }

  /** Breaks its stroke into dashes. As {@code offset} grows, they move along the path. */
  public Path2D dashed(double dash, double gap, double offset) {
    Arguments.size("dashed", "dash", dash);
    Arguments.size("dashed", "gap", gap);
    Arguments.finite("dashed", offset);
    data.dash = dash;
    data.gap = gap;
    data.dashOffset = offset;
    return this;
  }

  /** Empties the path, so that you can reuse it. */
  public Path2D clear() {
    data.clear();
    return this;
  }

  private Path2D penAt(double x, double y) {
    penX = x;
    penY = y;
    return this;
  }
}
