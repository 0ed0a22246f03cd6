package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.TileCache;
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
public final class OverlapQuery implements TreeSearch.Target {
  private static final int ALL_QUADRANTS = 15;

  /** The tiles that the last search found, grid by grid and row by row. */
  final List<PlacedShape> tiles = new ArrayList<>();

  /** The parts of turned colliders that it found, if it was for a point. */
  final List<PlacedShape> turned = new ArrayList<>();

  private final ShapeCursor cursor;
  private final Shape probe = new Shape();
  private final Aabb area = new Aabb();
  private final Manifold contact = new Manifold();

  /** The quadrants that solids fill without holding the point, and the first of those solids. */
  private int seamQuadrants;

  private int seamIndex;
  private @Nullable PlacedShape seamTile;

  public OverlapQuery(ShapeCursor cursor) {
    this.cursor = cursor;
  }

  /**
   * Searches the grids that the cursor has yet to visit, and adds each entity's index to a list.
   */
  public void find(double x, double y, double coreX, double coreY, double radius, IntList out) {
    probe.setSize(coreX, coreY, radius);
    area.setSwept(x, y, x, y, coreX + radius + Tolerance.INSIDE, coreY + radius + Tolerance.INSIDE);
    tiles.clear();
    turned.clear();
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
  public List<TileContact> tileContacts(double x, double y, double halfWidth, double halfHeight) {
    find(x, y, halfWidth, halfHeight, 0, new IntList());
    List<TileContact> cells = new ArrayList<>();
    PlacedShape last = null;
    for (PlacedShape tile : tiles) {
      // The shapes of one cell come together.
      if (last == null
          || last.index != tile.index
          || last.column != tile.column
          || last.row != tile.row) {
        tile.separate(probe, x - tile.endX, y - tile.endY, contact);
        cells.add(TileCache.describe(tile, contact));
      }
      last = tile;
    }
    return cells;
  }

  private void searchGrid(double x, double y, boolean isPoint, IntList out) {
    int tilesBefore = tiles.size();
    int tileQuadrants = 0;
    PlacedShape firstTile = null;
    cursor.find(area, this);
    for (PlacedShape shape = cursor.next(); shape != null; shape = cursor.next()) {
      double offsetX = x - shape.endX;
      double offsetY = y - shape.endY;
      if (shape.overlaps(probe, offsetX, offsetY, contact)) {
        report(shape.index, shape.grid == null ? null : shape, out);
        if (shape.turned && isPoint) {
          turned.add(shape);
        }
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

  @Override
  public double distanceTo(Aabb box) {
    return area.intersects(box) ? 0 : 1;
  }

  @Override
  public double maxDistance() {
    return 0;
  }

  private void report(int index, @Nullable PlacedShape tile, IntList out) {
    if (tile == null || tiles.isEmpty() || tiles.get(tiles.size() - 1).index != index) {
      out.add(index);
    }
    if (tile != null) {
      tiles.add(tile);
    }
  }

  private void addToSeam(PlacedShape shape, int quadrants) {
    if (quadrants != 0 && cursor.joinsSolids(shape)) {
      seamQuadrants |= quadrants;
      if (shape.index < seamIndex) {
        seamIndex = shape.index;
        seamTile = shape.grid == null ? null : shape;
      }
    }
  }

  /** A bit for each quadrant around the point that a shape fills. */
  private int quadrants(PlacedShape shape, double offsetX, double offsetY) {
    int filled = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      // Unequal, so that the samples do not lie on a diagonal seam.
      double asideX = (quadrant & 1) == 0 ? Tolerance.SLOP : -Tolerance.SLOP;
      double asideY = ((quadrant & 2) == 0 ? Tolerance.SLOP : -Tolerance.SLOP) * 0.9;
      filled |=
          shape.overlaps(probe, offsetX + asideX, offsetY + asideY, contact) ? 1 << quadrant : 0;
    }
    return filled;
  }
}
