package dev.pekoe.maps;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Draws the tiles of a layer that show in a clip. Each tile's edges are whole pixels from the map's
 * (0, 0), so chunks that are drawn apart fit together exactly.
 */
final class TileRenderer {
  private record Piece(Cell cell, Tile tile, int column, int row) {}

  /** Until when the picture is right, in the game's seconds: an animated tile ends it. */
  private double goodUntil = Double.POSITIVE_INFINITY;

  /** And from when, since time can go back. */
  private double goodFrom = Double.NEGATIVE_INFINITY;

  private final Terrain terrain;
  private final MapLayer layer;
  private final int reach;
  private final CellWindow window;
  private boolean empty = true;
  private int revision;

  /** Takes the cells as they are now, with those from outside whose tiles could reach in. */
  TileRenderer(Terrain terrain, MapLayer layer, DrawState state) {
    this.terrain = terrain;
    this.layer = layer;
    revision = terrain.revision();
    CellTree tree = terrain.cellsOf(layer);
    reach = tree.reach;
    Projection view = state.transform;
    DrawState.Clip shown = state.visible();
    double left = (shown.left() - view.offsetX) / view.scale - reach;
    double top = (shown.top() - view.offsetY) / view.scale - reach;
    double right = (shown.right() - view.offsetX) / view.scale + reach;
    double bottom = (shown.bottom() - view.offsetY) / view.scale + reach;
    int firstColumn = Math.max(layer.firstColumn(), layer.columnAt(left));
    int firstRow = Math.max(layer.firstRow(), layer.rowAt(top));
    int endColumn = Math.min(layer.firstColumn() + layer.columns(), layer.columnAt(right) + 1);
    int endRow = Math.min(layer.firstRow() + layer.rows(), layer.rowAt(bottom) + 1);
    window = new CellWindow(tree, firstColumn, firstRow, endColumn, endRow);
    for (Cell cell : window.cells) {
      empty &= cell.tile() == null;
    }
  }

  int cellCount() {
    return window.cells.length;
  }

  boolean isEmpty() {
    return empty;
  }

  /** Whether the layer still has the cells that this took. */
  boolean hasCurrentCells() {
    if (revision != terrain.revision()) {
      CellTree tree = terrain.cellsOf(layer);
      revision = reach == tree.reach && window.matches(tree) ? terrain.revision() : revision;
    }
    return revision == terrain.revision();
  }

  /** Whether what was drawn is still right. */
  boolean isCurrent(double seconds) {
    return hasCurrentCells() && seconds >= goodFrom && seconds < goodUntil;
  }

  void draw(Surface surface, DrawState state, double seconds) {
    Look look = layer.look;
    Cell[] cells = window.cells;
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < cells.length; i++) {
      int at = look.upwards() ? cells.length - 1 - i : i;
      if (look.leftwards() != look.upwards()) {
        at += window.columns - 1 - 2 * Maths.remainder(at, window.columns);
      }
      gather(cells[at], window.columnOf(at), window.rowOf(at), pieces);
    }
    pieces.sort(Comparator.comparingInt(piece -> piece.cell().nudge.pass()));
    double alpha = state.alpha;
    state.push();
    state.tint = look.tint();
    if (look.mask().x() > 0 && state.transform.matrix == null) {
      Projection view = state.transform;
      state.clipTo(
          view.offsetX,
          view.offsetY,
          snap(view.toX(look.mask().x())),
          snap(view.toY(look.mask().y())));
    }
    for (Piece piece : pieces) {
      state.alpha = alpha * (look.opacity() * piece.cell().nudge.opacity());
      draw(piece, surface, state, seconds);
    }
    state.pop();
  }

  private static void gather(Cell cell, int column, int row, List<Piece> pieces) {
    Tile tile = cell.tile();
    if (tile != null) {
      gather(cell.under(), column, row, pieces);
      pieces.add(new Piece(cell, tile, column, row));
    }
  }

  private void draw(Piece piece, Surface surface, DrawState state, double seconds) {
    Tileset.Showing showing = piece.tile().tileset().showing(piece.tile(), seconds);
    goodFrom = Math.max(goodFrom, showing.from());
    goodUntil = Math.min(goodUntil, showing.until());
    Placement box =
        Placement.of(showing.tile(), piece.cell(), layer.cellWidth(), layer.cellHeight());
    double x = layer.offset().x() + (double) piece.column() * layer.cellWidth() + box.left();
    double y = layer.offset().y() + (double) piece.row() * layer.cellHeight() + box.top();
    double scale = state.transform.scale;
    double width = snap((x + box.width()) * scale) - snap(x * scale);
    double height = snap((y + box.height()) * scale) - snap(y * scale);
    double middleX = snap(x * scale) + state.transform.offsetX + width / 2;
    double middleY = snap(y * scale) + state.transform.offsetY + height / 2;
    state.flips = box.flips();
    if (width > 0
        && height > 0
        && !surface.region(showing.tile().region, middleX, middleY, width, height, 0)) {
      // The image may yet arrive.
      goodUntil = Double.NEGATIVE_INFINITY;
    }
  }
}
