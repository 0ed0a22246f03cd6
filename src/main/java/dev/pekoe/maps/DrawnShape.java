package dev.pekoe.maps;

import dev.pekoe.collision.TileShape;
import dev.pekoe.motion.Position;
import java.util.List;

/** One of the shapes drawn on a tile, as it lies in a cell, on its way to becoming collision's. */
record DrawnShape(MapLayer layer, Cell cell, MapObject shape) {
  private static final String ONE_WAY = "oneWay";

  /** Turning a box by a quarter leaves this much rounding. */
  private static final double ROUNDING = 1e-6;

  TileShape toTileShape() {
    boolean oneWay =
        shape.properties().flag(ONE_WAY)
            || cell.properties().flag(ONE_WAY)
            || layer.properties().flag(ONE_WAY);
    return switch (shape.shape()) {
      case BOX, POLYGON -> outline(oneWay);
      case ELLIPSE -> circle(oneWay);
      case CAPSULE -> throw unsupported("A capsule");
      case POLYLINE -> throw unsupported("A polyline");
      case POINT -> throw unsupported("A point");
    };
  }

  /** How far it reaches out of its cell. */
  double overhang() {
    double furthest = 0;
    for (Position point : shape.points()) {
      furthest = Math.max(furthest, Math.max(-point.x(), point.x() - layer.cellWidth()));
      furthest = Math.max(furthest, Math.max(-point.y(), point.y() - layer.cellHeight()));
    }
    return furthest > ROUNDING ? furthest : 0;
  }

  IllegalArgumentException unsupported(String what) {
    return new IllegalArgumentException(what + " is not supported" + where());
  }

  private String where() {
    return " for collision, but " + cell.tile() + " has one, in the layer " + layer;
  }

  private TileShape circle(boolean oneWay) {
    if (Math.abs(shape.width() - shape.height()) > ROUNDING) {
      throw unsupported("An ellipse that is no circle");
    } else if (oneWay) {
      throw unsupported("A one-way circle");
    }
    return TileShape.circle(shape.position().x(), shape.position().y(), shape.width() / 2);
  }

  private TileShape outline(boolean oneWay) {
    List<Position> points = shape.points();
    if (oneWay || (shape.shape() == MapObject.Shape.BOX && shape.angle() == 0)) {
      return upright(points, oneWay);
    }
    double[] corners = new double[2 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      corners[2 * i] = points.get(i).x();
      corners[2 * i + 1] = points.get(i).y();
    }
    try {
      return TileShape.polygon(corners);
    } catch (IllegalArgumentException refusal) {
      throw new IllegalArgumentException(refusal.getMessage() + where(), refusal);
    }
  }

  private TileShape upright(List<Position> points, boolean oneWay) {
    Position first = points.get(0);
    Position last = points.get(points.size() - 1);
    for (Position point : points) {
      if (Math.min(Math.abs(point.x() - last.x()), Math.abs(point.y() - last.y())) > ROUNDING) {
        throw unsupported("A one-way slope");
      }
      last = point;
    }
    MapObject box = MapObject.of(MapObject.Shape.BOX, first, points.toArray(new Position[0]));
    double left = box.position().x() - box.width() / 2;
    double top = box.position().y() - box.height() / 2;
    return oneWay
        ? TileShape.oneWay(left, top, box.width(), box.height())
        : TileShape.box(left, top, box.width(), box.height());
  }
}
