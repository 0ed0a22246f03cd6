package dev.pekoe.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what overlaps a point, a box or a circle.
 *
 * <p>Overlap is strict, so a point on the seam between two shapes is in neither. It still counts as
 * inside when the four quadrants around it are all filled, by the tiles of one grid or by solids of
 * any kind. Of those solids, the first in entity order is reported.
 */
final class OverlapQuery {
  private static final int ALL_QUADRANTS = 15;

  /** The tiles that the last search found, grid by grid and row by row. */
  final List<Body> tiles = new ArrayList<>();

  private final ShapeCursor cursor;
  private final Body probe = new Body();
  private final Area area = new Area();
  private final Contact contact = new Contact();

  /** The quadrants that solids fill without holding the point, and the first of those solids. */
  private int seamQuadrants;

  private int seamIndex;
  private @Nullable Body seamTile;

  OverlapQuery(ShapeCursor cursor) {
    this.cursor = cursor;
  }

  /**
   * Searches the grids that the cursor has yet to visit, and adds each entity's index to a list.
   */
  void find(double x, double y, double coreX, double coreY, double radius, IntList out) {
    probe.coreX = coreX;
    probe.coreY = coreY;
    probe.radius = radius;
    area.span(x, y, x, y, coreX + radius + Body.INSIDE, coreY + radius + Body.INSIDE);
    tiles.clear();
    seamQuadrants = 0;
    seamIndex = Integer.MAX_VALUE;
    while (cursor.nextGrid()) {
      searchGrid(x, y, coreX + coreY + radius == 0, out);
    }
    if (seamQuadrants == ALL_QUADRANTS) {
      report(seamIndex, seamTile, out);
    }
  }

  /** Searches for a box, and describes each cell that has a tile in it. */
  List<TileContact> tileContacts(double x, double y, double halfWidth, double halfHeight) {
    find(x, y, halfWidth, halfHeight, 0, new IntList());
    List<TileContact> cells = new ArrayList<>();
    Body last = null;
    for (Body tile : tiles) {
      // The shapes of one cell come together.
      if (last == null
          || last.index != tile.index
          || last.column != tile.column
          || last.row != tile.row) {
        tile.separate(probe, x - tile.endX, y - tile.endY, contact);
        cells.add(TileBodies.describe(tile, contact));
      }
      last = tile;
    }
    return cells;
  }

  private void searchGrid(double x, double y, boolean isPoint, IntList out) {
    int tilesBefore = tiles.size();
    int tileQuadrants = 0;
    Body firstTile = null;
    cursor.find(area);
    for (Body shape = cursor.next(); shape != null; shape = cursor.next()) {
      double offsetX = x - shape.endX;
      double offsetY = y - shape.endY;
      if (overlaps(shape, offsetX, offsetY)) {
        report(shape.index, shape.grid == null ? null : shape, out);
      } else if (isPoint && shape.grid == null) {
        addToSeam(shape, quadrants(shape, offsetX, offsetY));
      } else if (isPoint) {
        tileQuadrants |= quadrants(shape, offsetX, offsetY);
        firstTile = firstTile == null && tileQuadrants != 0 ? shape : firstTile;
      }
    }
    if (firstTile != null && tiles.size() == tilesBefore) {
      if (tileQuadrants == ALL_QUADRANTS) {
        report(firstTile.index, firstTile, out);
      } else {
        addToSeam(firstTile, tileQuadrants);
      }
    }
  }

  private void report(int index, @Nullable Body tile, IntList out) {
    if (tile == null || tiles.isEmpty() || tiles.get(tiles.size() - 1).index != index) {
      out.add(index);
    }
    if (tile != null) {
      tiles.add(tile);
    }
  }

  private void addToSeam(Body shape, int quadrants) {
    if (quadrants != 0 && cursor.joinsSolids(shape)) {
      seamQuadrants |= quadrants;
      if (shape.index < seamIndex) {
        seamIndex = shape.index;
        seamTile = shape.grid == null ? null : shape;
      }
    }
  }

  /** A bit for each quadrant around the point that a shape fills. */
  private int quadrants(Body shape, double offsetX, double offsetY) {
    int filled = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      // Unequal, so that the samples do not lie on a diagonal seam.
      double asideX = (quadrant & 1) == 0 ? Body.SLACK : -Body.SLACK;
      double asideY = ((quadrant & 2) == 0 ? Body.SLACK : -Body.SLACK) * 0.9;
      filled |= overlaps(shape, offsetX + asideX, offsetY + asideY) ? 1 << quadrant : 0;
    }
    return filled;
  }

  private boolean overlaps(Body shape, double offsetX, double offsetY) {
    if (shape.form == null) {
      return Geometry.overlaps(
          offsetX,
          offsetY,
          shape.coreX + probe.coreX,
          shape.coreY + probe.coreY,
          shape.radius + probe.radius);
    }
    shape.separate(probe, offsetX, offsetY, contact);
    return contact.depth > 0;
  }
}
