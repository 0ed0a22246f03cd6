package dev.pekoe.maps;

import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Outline;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * The box that a cell's tile covers, measured from the cell's top left corner. Its picture and its
 * shapes both go by this, and so agree.
 */
record Placement(Tile tile, int flips, double left, double top, double width, double height) {
  /** A tile stands on its cell's bottom left corner, after its flips. */
  static Placement of(Tile tile, Cell cell, int cellWidth, int cellHeight) {
    Fit fit = tile.tileset().fit;
    double scaleX = fit.toCell() ? (double) cellWidth / tile.region.width() : 1;
    double scaleY = fit.toCell() ? (double) cellHeight / tile.region.height() : 1;
    if (fit.toCell() && fit.keepsProportions()) {
      scaleX = Math.min(scaleX, scaleY);
      scaleY = scaleX;
    }
    double across = scaleX * tile.region.width();
    double down = scaleY * tile.region.height();
    double width = cell.isFlippedDiagonally() ? down : across;
    double height = cell.isFlippedDiagonally() ? across : down;
    double left = fit.toCell() ? (cellWidth - width) / 2 : 0;
    double top = fit.toCell() ? (cellHeight - height) / 2 : cellHeight - height;
    return new Placement(
        tile,
        cell.flips,
        left + fit.offsetX() * scaleX + cell.nudge.x(),
        top + fit.offsetY() * scaleY + cell.nudge.y(),
        width,
        height);
  }

  /** One of the tile's shapes, as it lies in the cell. */
  MapObject place(MapObject shape) {
    boolean swapped = (flips & Cell.DIAGONAL) != 0;
    double across = shape.width() * (swapped ? height : width) / tile.region.width();
    double down = shape.height() * (swapped ? width : height) / tile.region.height();
    List<Position> vertices = new ArrayList<>();
    shape.outline.vertices().forEach(vertex -> vertices.add(place(vertex)));
    boolean mirrored = Integer.bitCount(flips) % 2 == 1;
    return new MapObject(
        shape.traits,
        new Outline(
            place(shape.position()),
            swapped ? down : across,
            swapped ? across : down,
            mirrored ? 0 - shape.angle() : shape.angle(),
            place(shape.pivot()),
            vertices));
  }

  private Position place(Position point) {
    boolean swapped = (flips & Cell.DIAGONAL) != 0;
    double x =
        swapped
            ? point.y() * width / tile.region.height()
            : point.x() * width / tile.region.width();
    double y =
        swapped
            ? point.x() * height / tile.region.width()
            : point.y() * height / tile.region.height();
    return new Position(
        left + ((flips & Cell.ACROSS) != 0 ? width - x : x),
        top + ((flips & Cell.DOWN) != 0 ? height - y : y));
  }
}
