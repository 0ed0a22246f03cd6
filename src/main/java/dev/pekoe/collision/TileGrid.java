package dev.pekoe.collision;

import dev.pekoe.ecs.World;
import java.util.List;

/**
 * Cells with shapes, for {@link Collisions#addTiles}. Collision asks only about cells near
 * something, and keeps no answer, so cells may change in play and the size of a grid costs nothing.
 * What changes must be kept in the world, for rewind and the hash to follow it.
 */
public interface TileGrid {
  /** The width of a cell. */
  double cellWidth();

  /** The height of a cell. */
  double cellHeight();

  /** How many columns there are. */
  int columns();

  /** How many rows there are. */
  int rows();

  /** The shapes of a cell that is in the grid. Return a list that you keep, not a new one. */
  List<TileShape> shapesAt(int column, int row);

  /**
   * This grid for another world, which is restoring a snapshot of the one that it was added to. A
   * grid that reads its cells from a world must return one that reads them from this.
   */
  default TileGrid in(World world) {
    return this;
  }

  /** The number of the leftmost column. */
  default int firstColumn() {
    return 0;
  }

  /** The number of the top row. */
  default int firstRow() {
    return 0;
  }

  /** The x at which column 0 starts. */
  default double originX() {
    return 0;
  }

  /** The y at which row 0 starts. */
  default double originY() {
    return 0;
  }

  /** The furthest that any shape reaches out of its cell. */
  default double overhang() {
    return 0;
  }

  /**
   * Returns a version number that changes whenever any cell's shapes change, and never repeats.
   * While it stays the same, collision does not have to ask for a cell again. With the default of
   * 0, it asks again in every system.
   */
  default int edition() {
    return 0;
  }
}
