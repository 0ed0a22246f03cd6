package dev.pekoe.collision;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.OneWayTop;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.PolygonBuilder;
import dev.pekoe.collision.internal.geometry.SolidGeometry;
import dev.pekoe.internal.Internal;
import org.jspecify.annotations.Nullable;

/** A shape in a cell of a {@link TileGrid}, measured from the cell's top left corner. */
public final class TileShape {
  private final PlacedShape shape = new PlacedShape();

  private TileShape(
      double left,
      double top,
      double width,
      double height,
      double radius,
      @Nullable SolidGeometry geometry) {
    Limits.Range.COORDINATE.require(left, "left", "a tile's shape");
    Limits.Range.COORDINATE.require(top, "top", "a tile's shape");
    Limits.Range.SIZE.require(width, "width", "a tile's shape");
    Limits.Range.SIZE.require(height, "height", "a tile's shape");
    shape.endX = left + width / 2;
    shape.endY = top + height / 2;
    shape.setSize(width / 2 - radius, height / 2 - radius, radius);
    shape.geometry = geometry;
  }

  /**
   * The shape, placed in a cell whose corner is at the origin. It must not be changed.
   *
   * @hidden
   */
  @Internal("the cache of tiles reads it")
  public PlacedShape inCell() {
    return shape;
  }

  /** An upright box. */
  public static TileShape box(double left, double top, double width, double height) {
    return new TileShape(left, top, width, height, 0, null);
  }

  /** A box that stops only what comes down on its top, as {@link OneWay} does. */
  public static TileShape oneWay(double left, double top, double width, double height) {
    return new TileShape(left, top, width, height, 0, OneWayTop.INSTANCE);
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
    PolygonBuilder outline = new PolygonBuilder(corners);
    Aabb box = outline.box;
    return new TileShape(
        box.left, box.top, box.right - box.left, box.bottom - box.top, 0, outline.build());
  }
}
