package dev.pekoe.collision;

import org.jspecify.annotations.Nullable;

/** A shape in a cell of a {@link TileGrid}, measured from the cell's top left corner. */
public final class TileShape {
  final double centreX;
  final double centreY;
  final double coreX;
  final double coreY;
  final double radius;
  final @Nullable Form form;

  private TileShape(
      double left, double top, double width, double height, double radius, @Nullable Form form) {
    Limits.Range.COORDINATE.require(left, "left", "a tile's shape");
    Limits.Range.COORDINATE.require(top, "top", "a tile's shape");
    Limits.Range.SIZE.require(width, "width", "a tile's shape");
    Limits.Range.SIZE.require(height, "height", "a tile's shape");
    centreX = left + width / 2;
    centreY = top + height / 2;
    coreX = width / 2 - radius;
    coreY = height / 2 - radius;
    this.radius = radius;
    this.form = form;
  }

  /** An upright box. */
  public static TileShape box(double left, double top, double width, double height) {
    return new TileShape(left, top, width, height, 0, null);
  }

  /** A box that stops only what comes down on its top, as {@link OneWay} does. */
  public static TileShape oneWay(double left, double top, double width, double height) {
    return new TileShape(left, top, width, height, 0, Ledge.FORM);
  }

  /** A circle around a centre. */
  public static TileShape circle(double x, double y, double radius) {
    return new TileShape(x - radius, y - radius, 2 * radius, 2 * radius, radius, null);
  }

  /**
   * A convex polygon, such as a slope, from the x and y of each corner in turn, either way round.
   * Throws if it is concave or has no area.
   */
  public static TileShape polygon(double... corners) {
    Outline outline = new Outline(corners);
    Area box = outline.box;
    return new TileShape(
        box.left, box.top, box.right - box.left, box.bottom - box.top, 0, outline.toForm());
  }
}
