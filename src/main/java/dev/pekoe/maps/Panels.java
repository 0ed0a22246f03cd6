package dev.pekoe.maps;

import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws one layer's cells from squares that were painted once, at the screen's own resolution. A
 * frame then copies a few dozen squares where it would draw thousands of tiles. Only squares in or
 * beside the view are kept, so neither time nor memory grows with the map.
 */
final class Panels {
  private static final int SIDE = 256;

  private static final class Panel {
    final CellPainter painter;
    final Easel.@Nullable Kept picture;
    int revision;

    Panel(CellPainter painter, Easel.@Nullable Kept picture, int revision) {
      this.painter = painter;
      this.picture = picture;
      this.revision = revision;
    }

    void drop() {
      if (picture != null) {
        picture.drop();
      }
    }
  }

  /** A panel and its column and row among the squares. */
  private record Held(int column, int row, Panel panel) {}

  private final MapLayer layer;
  private final Easel easel;
  private final List<Held> held = new ArrayList<>();
  private double scale;

  Panels(MapLayer layer, Easel easel) {
    this.layer = layer;
    this.easel = easel;
  }

  /** The map's (0, 0) goes on the whole pixel (x, y). */
  void draw(Terrain terrain, Viewport view, double scale, double x, double y, double seconds) {
    if (scale != this.scale) {
      // While the zoom changes, nothing that is kept would be used twice.
      this.scale = scale;
      clear();
      new CellPainter(
              layer, terrain.cellsOf(layer), scale, -x, -y, view.pixelWidth(), view.pixelHeight())
          .paint(easel, seconds);
      return;
    }
    int left = Maths.floor(-x / SIDE);
    int top = Maths.floor(-y / SIDE);
    int right = Maths.floor((view.pixelWidth() - 1 - x) / SIDE);
    int bottom = Maths.floor((view.pixelHeight() - 1 - y) / SIDE);
    for (int i = held.size() - 1; i >= 0; i--) {
      Held one = held.get(i);
      if (one.column() < left - 1
          || one.column() > right + 1
          || one.row() < top - 1
          || one.row() > bottom + 1) {
        held.remove(i).panel().drop();
      }
    }
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        Easel.Kept picture = panelAt(column, row, terrain, seconds).picture;
        if (picture != null) {
          picture.show(x + column * (double) SIDE, y + row * (double) SIDE);
        }
      }
    }
  }

  void clear() {
    held.forEach(one -> one.panel().drop());
    held.clear();
  }

  private Panel panelAt(int column, int row, Terrain terrain, double seconds) {
    CellTree cells = terrain.cellsOf(layer);
    for (int i = 0; i < held.size(); i++) {
      if (held.get(i).column() == column && held.get(i).row() == row) {
        Panel panel = held.get(i).panel();
        if (seconds >= panel.painter.goodFrom
            && seconds < panel.painter.goodUntil
            && (panel.revision == terrain.revision() || panel.painter.matches(cells))) {
          panel.revision = terrain.revision();
          return panel;
        }
        held.remove(i).panel().drop();
        break;
      }
    }
    CellPainter painter =
        new CellPainter(
            layer, cells, scale, column * (double) SIDE, row * (double) SIDE, SIDE, SIDE);
    Easel.Kept picture =
        painter.isEmpty() ? null : easel.keep(SIDE, () -> painter.paint(easel, seconds));
    Panel panel = new Panel(painter, picture, terrain.revision());
    held.add(new Held(column, row, panel));
    return panel;
  }
}
