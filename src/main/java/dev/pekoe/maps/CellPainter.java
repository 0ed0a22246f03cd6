package dev.pekoe.maps;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Patch;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Draws the tiles that show in one rectangle of pixels. Those count from the map's (0, 0), and each
 * tile's edges are whole ones, so rectangles that are drawn apart fit together exactly.
 */
final class CellPainter {
  private record Piece(Cell cell, Tile tile, int column, int row) {}

  /** Until when the picture is right, in the game's seconds: an animated tile ends it. */
  double goodUntil = Double.POSITIVE_INFINITY;

  /** And from when, since time can go back. */
  double goodFrom = Double.NEGATIVE_INFINITY;

  private final MapLayer layer;
  private final double scale;
  private final double left;
  private final double top;
  private final int reach;
  private final int firstColumn;
  private final int firstRow;
  private final int columns;
  private final Cell[] cells;
  private boolean empty = true;

  /** Takes the cells as they are now, with those from outside whose tiles could reach in. */
  CellPainter(
      MapLayer layer, CellTree tree, double scale, double left, double top, int width, int height) {
    this.layer = layer;
    this.scale = scale;
    this.left = left;
    this.top = top;
    reach = tree.reach;
    firstColumn = Math.max(layer.firstColumn(), layer.columnAt(left / scale - reach));
    firstRow = Math.max(layer.firstRow(), layer.rowAt(top / scale - reach));
    int endColumn =
        Math.min(
            layer.firstColumn() + layer.columns(),
            layer.columnAt((left + width) / scale + reach) + 1);
    int endRow =
        Math.min(layer.firstRow() + layer.rows(), layer.rowAt((top + height) / scale + reach) + 1);
    columns = Math.max(0, endColumn - firstColumn);
    cells = new Cell[columns * Math.max(0, endRow - firstRow)];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = tree.get(columnOf(i), rowOf(i));
      empty &= cells[i].tile() == null;
    }
  }

  boolean isEmpty() {
    return empty;
  }

  /** Whether a tree still has the cells that this took. */
  @SuppressWarnings("ReferenceEquality") // An equal cell would only cost one needless redraw.
  boolean matches(CellTree tree) {
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] != tree.get(columnOf(i), rowOf(i))) {
        return false;
      }
    }
    return reach == tree.reach;
  }

  /** Puts the rectangle's top left corner on the easel's. */
  void paint(Easel easel, double seconds) {
    Look look = layer.look;
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < cells.length; i++) {
      int at = look.upwards() ? cells.length - 1 - i : i;
      if (look.leftwards() != look.upwards()) {
        at += columns - 1 - 2 * Maths.remainder(at, columns);
      }
      gather(cells[at], columnOf(at), rowOf(at), pieces);
    }
    pieces.sort(Comparator.comparingInt(piece -> piece.cell().nudge.pass()));
    for (Piece piece : pieces) {
      easel.shade(look.tint(), look.opacity() * piece.cell().nudge.opacity());
      paint(piece, easel, seconds);
    }
  }

  private static void gather(Cell cell, int column, int row, List<Piece> pieces) {
    Tile tile = cell.tile();
    if (tile != null) {
      gather(cell.under(), column, row, pieces);
      pieces.add(new Piece(cell, tile, column, row));
    }
  }

  private void paint(Piece piece, Easel easel, double seconds) {
    Tileset.Showing showing = piece.tile().tileset().showing(piece.tile(), seconds);
    goodFrom = Math.max(goodFrom, showing.from());
    goodUntil = Math.min(goodUntil, showing.until());
    Placement box =
        Placement.of(showing.tile(), piece.cell(), layer.cellWidth(), layer.cellHeight());
    double x = layer.offset().x() + (double) piece.column() * layer.cellWidth() + box.left();
    double y = layer.offset().y() + (double) piece.row() * layer.cellHeight() + box.top();
    double right = x + box.width();
    double bottom = y + box.height();
    Patch patch = showing.tile().patch;
    Position mask = layer.look.mask();
    if (mask.x() > 0 && (x < 0 || y < 0 || right > mask.x() || bottom > mask.y())) {
      int cutLeft = Math.max(0, Maths.floor(-x));
      int cutTop = Math.max(0, Maths.floor(-y));
      int cutRight = Math.max(0, Maths.floor(right - mask.x()));
      int cutBottom = Math.max(0, Maths.floor(bottom - mask.y()));
      patch = box.cropped(patch, cutLeft, cutTop, cutRight, cutBottom);
      x += cutLeft;
      y += cutTop;
      right -= cutRight;
      bottom -= cutBottom;
    }
    double width = snap(right * scale) - snap(x * scale);
    double height = snap(bottom * scale) - snap(y * scale);
    double middleX = snap(x * scale) - left + width / 2;
    double middleY = snap(y * scale) - top + height / 2;
    if (width > 0
        && height > 0
        && !easel.draw(patch, box.flips(), middleX, middleY, width, height, 0)) {
      // The image may yet arrive.
      goodUntil = Double.NEGATIVE_INFINITY;
    }
  }

  private int columnOf(int index) {
    return firstColumn + Maths.remainder(index, columns);
  }

  private int rowOf(int index) {
    return firstRow + Maths.divide(index, columns);
  }
}
