package dev.pekoe.collision.internal.tiles;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import java.util.Arrays;

/**
 * Remembers which cells of a grid are empty and which are one box that fills the cell. Nearly all
 * are one or the other, and reading an int is much quicker than following a cell's objects.
 *
 * <p>Like {@link TileCache}, it holds a window that wraps around. An entry has the kind in its low
 * two bits, and the rest of the column and the row above them.
 */
public final class CellKinds {
  public static final int EMPTY = 1;
  public static final int FULL = 2;
  public static final int OTHER = 3;

  /** An entry cannot tell apart two cells that are this many apart. */
  private static final int MAX_CELLS_ACROSS = 1 << 22;

  public final int[] entries = new int[128 * 128];

  private final TileCache grid;
  private final Aabb cell = new Aabb();
  private final Aabb tile = new Aabb();
  private int stamp;

  CellKinds(TileCache grid) {
    this.grid = grid;
  }

  /** Forgets all cells if any may have changed. */
  void refresh() {
    if (stamp != grid.stamp()) {
      stamp = grid.stamp();
      Arrays.fill(entries, 0);
    }
  }

  /** The kind of a cell that is in the grid. */
  public int at(int column, int row) {
    int slot = (row & 127) << 7 | (column & 127);
    int tag = (column >> 7) << 17 | ((row >> 7) & 0x7fff) << 2;
    int kind = entries[slot] ^ tag;
    return kind >= EMPTY && kind <= OTHER ? kind : read(column, row, slot, tag);
  }

  /**
   * The kinds of two cells of a row, with the second's two bits above the first's. A kind is 0 if
   * the entries do not show it yet.
   */
  public static int pair(int[] entries, int first, int second, int row) {
    int rowSlot = (row & 127) << 7;
    int rowTag = ((row >> 7) & 0x7fff) << 2;
    int one = entries[rowSlot | (first & 127)] ^ ((first >> 7) << 17 | rowTag);
    int other = entries[rowSlot | (second & 127)] ^ ((second >> 7) << 17 | rowTag);
    return (one | other) >>> 2 == 0 ? one | other << 2 : 0;
  }

  private int read(int column, int row, int slot, int tag) {
    PlacedShape[] tiles = grid.tilesAt(column, row);
    int kind = tiles.length == 0 ? EMPTY : OTHER;
    if (tiles.length == 1 && tiles[0].radius == 0 && !tiles[0].isPolygon()) {
      tiles[0].bounds(tile);
      grid.cellBounds(column, row, cell);
      kind = tile.contains(cell) && cell.contains(tile) ? FULL : OTHER;
    }
    entries[slot] = grid.longestSide() <= MAX_CELLS_ACROSS ? tag | kind : 0;
    return kind;
  }
}
