package dev.pekoe.collision;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.ConvexDecomposition;
import dev.pekoe.collision.internal.geometry.OneWayTop;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.PolygonBuilder;
import dev.pekoe.collision.internal.geometry.SolidGeometry;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shape in a cell of a {@link TileGrid}, measured from the cell's top left corner. */
public final class TileShape {
  /** More than one for a concave polygon. */
  private final List<PlacedShape> parts = new ArrayList<>();

  private TileShape() {}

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
    PlacedShape shape = new PlacedShape();
    parts.add(shape);
    shape.endX = left + width / 2;
    shape.endY = top + height / 2;
    shape.setSize(width / 2 - radius, height / 2 - radius, radius);
    shape.geometry = geometry;
  }

  /**
   * Its convex parts, placed in a cell whose corner is at the origin. They must not be changed.
   *
   * @hidden
   */
  @Internal("the cache of tiles reads it")
  public List<PlacedShape> inCell() {
    return parts;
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
   * A polygon, such as a slope, from the x and y of each corner in turn, either way round. It may
   * be concave. Throws if it crosses itself or has no area.
   */
  public static TileShape polygon(double... corners) {
    PolygonBuilder outline = new PolygonBuilder(corners);
    TileShape whole = convex(outline);
    if (!outline.isConcave()) {
      return whole;
    }
    TileShape split = new TileShape();
    for (double[] part : ConvexDecomposition.of(corners)) {
      split.parts.addAll(convex(new PolygonBuilder(part)).parts);
    }
    return split;
  }

  private static TileShape convex(PolygonBuilder outline) {
    Aabb box = outline.box;
    return new TileShape(
        box.left, box.top, box.right - box.left, box.bottom - box.top, 0, outline.build());
  }
}
