package dev.pekoe.collision.internal.tiles;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.OneWayTop;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.SolidGeometry;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One grid in a world. It hands out the tiles of an area as {@link PlacedShape} objects, which is
 * how they meet the same queries and response as entities. Such an object never changes, so it may
 * be kept.
 */
public final class TileCache {
  /** The cells that were asked for lately are cached, in a window of this many by this many. */
  private static final int WINDOW = 128;

  private static final PlacedShape[] NONE = new PlacedShape[0];

  /** The tiles of one cell, which may be none, and when that was last known to be so. */
  private static final class Cell {
    int column;
    int row;
    int stamp;
    PlacedShape[] tiles = NONE;

    /** The same, but each that is one-way is its whole box. */
    PlacedShape[] filled = NONE;
  }

  public final Entity entity;

  /** All that its tiles can cover. */
  public final Aabb bounds = new Aabb();

  /** What the entity's components said at the last {@link #refresh}. A dead one has no layers. */
  public int layers;

  int mask;
  int holds;
  public boolean solid;
  public double cellWidth;
  public double cellHeight;
  public double originY;
  public int firstColumn;
  public int firstRow;

  /** The first and last columns and rows that {@link #select} has found. */
  public int left;

  public int top;
  public int right;
  public int bottom;

  private @Nullable CellKinds kinds;
  private final @Nullable Cell[] cells = new Cell[WINDOW * WINDOW];
  private final List<PlacedShape> shapes = new ArrayList<>();
  private final World world;
  private final TileGrid grid;
  private int edition;

  /** Rises whenever the cached cells may be out of date. */
  private int stamp;

  /** Whether any entity may have {@code Ignores}. */
  private final boolean ignorable = PairFilter.isInstalled();

  private boolean oneWay;
  private double originX;
  private double overhang;
  private int lastColumn;
  private int lastRow;

  TileCache(World world, Entity entity, TileGrid grid) {
    this.world = world;
    this.entity = entity;
    this.grid = grid;
  }

  /** This grid for a world that restores it, which may not be the one that added it. */
  TileCache in(World other) {
    return other.equals(world) ? this : new TileCache(other, entity, grid.in(other));
  }

  public void refresh() {
    layers = 0;
    if (!world.isAlive(entity)) {
      return;
    }
    CollisionLayers own = ColliderKind.layersOf(world, entity);
    layers = own.layers();
    mask = own.mask();
    solid = world.has(entity, Solid.class);
    if (edition == 0 || edition != grid.edition() || oneWay != world.has(entity, OneWay.class)) {
      stamp++;
    }
    edition = grid.edition();
    oneWay = world.has(entity, OneWay.class);
    holds = oneWay ? world.get(entity, OneWay.class).holds() : CollisionLayers.ALL;
    cellWidth = grid.cellWidth();
    cellHeight = grid.cellHeight();
    originX = grid.originX();
    originY = grid.originY();
    overhang = grid.overhang();
    firstColumn = grid.firstColumn();
    lastColumn = firstColumn + grid.columns() - 1;
    firstRow = grid.firstRow();
    lastRow = firstRow + grid.rows() - 1;
    bounds.setSwept(
        originX + firstColumn * cellWidth,
        originY + firstRow * cellHeight,
        originX + (lastColumn + 1) * cellWidth,
        originY + (lastRow + 1) * cellHeight,
        overhang,
        overhang);
  }

  /** Adding 0 turns -0 into 0, which a record would hold unequal. */
  public static TileContact describe(PlacedShape tile, Manifold contact) {
    Entity grid = Objects.requireNonNull(tile.grid);
    return new TileContact(grid, tile.column, tile.row, contact.normalX + 0, contact.normalY + 0);
  }

  public boolean layersMatch(int otherLayers, int otherMask) {
    return (layers & otherMask) != 0 && (mask & otherLayers) != 0;
  }

  /** Whether its tiles stop an entity with some layers, if it is solid. */
  public boolean stops(int index, int otherLayers, int otherMask) {
    return layersMatch(otherLayers, otherMask)
        && (holds & otherLayers) != 0
        && !(ignorable && PairFilter.ignores(world, index, entity.index()));
  }

  /** Finds the cells whose tiles may be in an area. Returns false if there are none. */
  public boolean select(Aabb area) {
    if (!bounds.intersects(area) || lastRow < firstRow || lastColumn < firstColumn) {
      return false;
    }
    left = cell((area.left - overhang - originX) / cellWidth, firstColumn, lastColumn);
    right = cell((area.right + overhang - originX) / cellWidth, firstColumn, lastColumn);
    top = cell((area.top - overhang - originY) / cellHeight, firstRow, lastRow);
    bottom = cell((area.bottom + overhang - originY) / cellHeight, firstRow, lastRow);
    return true;
  }

  /**
   * Adds the tiles that may be in an area, row by row. With {@code filled}, a one-way tile is a
   * box.
   */
  public void find(Aabb area, boolean filled, List<PlacedShape> out) {
    if (!select(area)) {
      return;
    }
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        Cell cell = cellAt(column, row);
        for (PlacedShape tile : filled ? cell.filled : cell.tiles) {
          out.add(tile);
        }
      }
    }
  }

  /** The shapes of a cell that is in the grid. */
  public PlacedShape[] tilesAt(int column, int row) {
    return cellAt(column, row).tiles;
  }

  /** Makes a box fit a cell, and returns it. */
  public Aabb cellBounds(int column, int row, Aabb out) {
    out.left = originX + column * cellWidth;
    out.right = out.left + cellWidth;
    out.top = originY + row * cellHeight;
    out.bottom = out.top + cellHeight;
    return out;
  }

  public CellKinds kinds() {
    if (kinds == null) {
      kinds = new CellKinds(this);
    }
    kinds.refresh();
    return kinds;
  }

  /** Whether tiles stay within their cells, and rounding cannot open a seam between two cells. */
  public boolean hasExactCells() {
    double furthestX = Math.max(Math.abs(originX), Math.max(-bounds.left, bounds.right));
    double furthestY = Math.max(Math.abs(originY), Math.max(-bounds.top, bounds.bottom));
    double furthest = Math.max(furthestX, furthestY);
    return overhang == 0 && Tolerance.roundingAt(furthest) < Tolerance.ROUNDING;
  }

  /** Its number of columns or of rows, whichever is greater. */
  int longestSide() {
    return Math.max(lastColumn - firstColumn, lastRow - firstRow) + 1;
  }

  /** One shape of a cell, or null if there is none. */
  public @Nullable PlacedShape tileAt(int column, int row, int piece) {
    boolean inside =
        column >= firstColumn && column <= lastColumn && row >= firstRow && row <= lastRow;
    PlacedShape[] tiles = inside ? cellAt(column, row).tiles : NONE;
    return piece < tiles.length ? tiles[piece] : null;
  }

  /** A number that rises whenever any tile may have changed. */
  public int stamp() {
    return stamp;
  }

  private static int cell(double place, int first, int last) {
    return place > first ? place < last ? SpatialHash.toInt(Math.floor(place)) : last : first;
  }

  private Cell cellAt(int column, int row) {
    int slot = (row & (WINDOW - 1)) * WINDOW + (column & (WINDOW - 1));
    Cell cell = cells[slot];
    if (cell == null) {
      cell = new Cell();
      cells[slot] = cell;
    }
    if (cell.stamp != stamp || cell.column != column || cell.row != row) {
      read(cell, column, row);
    }
    return cell;
  }

  private void read(Cell cell, int column, int row) {
    List<TileShape> drawn = grid.shapesAt(column, row);
    shapes.clear();
    for (int i = 0; i < drawn.size(); i++) {
      List<PlacedShape> parts = drawn.get(i).inCell();
      for (int part = 0; part < parts.size(); part++) {
        shapes.add(parts.get(part));
      }
    }
    if (cell.tiles.length != shapes.size()) {
      cell.tiles = new PlacedShape[shapes.size()];
      cell.filled = new PlacedShape[shapes.size()];
    }
    for (int piece = 0; piece < cell.tiles.length; piece++) {
      PlacedShape shape = shapes.get(piece);
      PlacedShape tile =
          tile(
              cell.tiles[piece],
              column,
              row,
              piece,
              shape,
              oneWay ? OneWayTop.INSTANCE : shape.geometry);
      cell.tiles[piece] = tile;
      cell.filled[piece] =
          tile.isOneWay() ? tile(cell.filled[piece], column, row, piece, shape, null) : tile;
    }
    cell.column = column;
    cell.row = row;
    cell.stamp = stamp;
  }

  /** Returns the old object if it is still right, so that a tick seldom allocates. */
  private PlacedShape tile(
      @Nullable PlacedShape old,
      int column,
      int row,
      int piece,
      PlacedShape shape,
      @Nullable SolidGeometry geometry) {
    double x = originX + column * cellWidth + shape.endX;
    double y = originY + row * cellHeight + shape.endY;
    PlacedShape tile = old;
    if (tile == null
        || tile.column != column
        || tile.row != row
        || tile.coreX != shape.coreX
        || tile.coreY != shape.coreY
        || tile.radius != shape.radius
        || tile.geometry != geometry
        || tile.endX != x
        || tile.endY != y) {
      tile = new PlacedShape();
      tile.index = entity.index();
      tile.grid = entity;
      tile.column = column;
      tile.row = row;
      tile.piece = piece;
      tile.geometry = geometry;
      tile.setSize(shape.coreX, shape.coreY, shape.radius);
      tile.endX = x;
      tile.endY = y;
    }
    return tile;
  }
}
