package dev.pekoe.maps;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A grid as searches see it. It asks the grid about each cell once, when the cell is first needed.
 */
final class PathGraph {
  /** The steps in each direction: the four sides, and then the four corners. */
  private static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};

  private static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};

  // A cell's flags. The low eight bits are the directions in which a step is possible.
  private static final int HAS_EXITS = 1 << 8;
  private static final int OPEN = 1 << 9;
  private static final int CLOSED = 1 << 10;

  /** Of a block's first cell: every cell of the block is open, and costs 1. */
  private static final int PLAIN_BLOCK = 1 << 11;

  final CellNumbers cells = new CellNumbers();

  private final TileGrid grid;
  private final PathFinder.@Nullable Cost cost;

  // The grid's measures, which cannot change while a graph is in use.
  private final int firstColumn;
  private final int firstRow;
  private final int endColumn;
  private final int endRow;
  private final double originX;
  private final double originY;
  private final double cellWidth;
  private final double cellHeight;

  private int reads;
  private int[] flags = {};
  private double[] costs = {};

  /** Cells that have the same region are connected. It is 0 for a region not yet fully explored. */
  private int[] regions = {};

  private int regionCount;

  PathGraph(TileGrid grid, PathFinder.@Nullable Cost cost) {
    this.grid = grid;
    this.cost = cost;
    firstColumn = grid.firstColumn();
    firstRow = grid.firstRow();
    endColumn = firstColumn + grid.columns();
    endRow = firstRow + grid.rows();
    originX = grid.originX();
    originY = grid.originY();
    cellWidth = grid.cellWidth();
    cellHeight = grid.cellHeight();
  }

  /** The cell that holds a place, which may be outside the grid. */
  int cellAt(Position place) {
    if (!Double.isFinite(place.x() + place.y())) {
      throw new IllegalArgumentException("A path cannot start or end at " + place);
    }
    return withRoom(
        cells.of(
            Maths.floor(Maths.clamp((place.x() - originX) / cellWidth, -1e9, 1e9)),
            Maths.floor(Maths.clamp((place.y() - originY) / cellHeight, -1e9, 1e9))));
  }

  Position middleOf(int cell) {
    return middleOf(cells.column(cell), cells.row(cell));
  }

  Position middleOf(int column, int row) {
    return new Position(originX + (column + 0.5) * cellWidth, originY + (row + 0.5) * cellHeight);
  }

  boolean isInGrid(int cell) {
    int column = cells.column(cell);
    int row = cells.row(cell);
    return column >= firstColumn && column < endColumn && row >= firstRow && row < endRow;
  }

  boolean isOpen(int cell) {
    if (flags[cell] == 0) {
      read(cell);
    }
    return (flags[cell] & OPEN) != 0;
  }

  /** Whether a cell is open, and costs 1. */
  boolean isPlain(int cell) {
    return isOpen(withRoom(cell)) && (cost == null || costs[cell] == 1);
  }

  /** Whether the block around a cell is plain throughout. It may be false at the grid's edge. */
  boolean isPlainBlock(int column, int row) {
    if (cost == null && grid instanceof LayerShapes layer && layer.isBlankAround(column, row)) {
      return true;
    }
    int first = withRoom(cells.of(column & -CellNumbers.SIDE, row & -CellNumbers.SIDE));
    if ((flags[first] & PLAIN_BLOCK) == 0) {
      for (int cell = first; cell < first + CellNumbers.BLOCK_CELLS; cell++) {
        if (!isPlain(cell)) {
          return false;
        }
      }
      flags[first] |= PLAIN_BLOCK;
    }
    return true;
  }

  /** Whether an open cell has a valid cost that is above some price. */
  boolean costsMoreThan(int cell, double price) {
    return cost != null && costs[cell] > price;
  }

  /** How many cells it has asked the grid about. */
  int reads() {
    return reads;
  }

  /** The directions in which a step from a cell is possible, as bits. */
  int exits(int cell, boolean diagonals) {
    return diagonals ? allExits(cell) : sides(cell);
  }

  /** The cell that one of the {@link #exits} leads to. */
  int next(int cell, int direction) {
    return cells.beside(cell, ACROSS[direction], DOWN[direction]);
  }

  boolean hasCosts() {
    return cost != null;
  }

  /** The cost of a step to the side into an open cell. */
  double costOf(int cell) {
    double price = cost == null ? 1 : costs[cell];
    if (!(price >= 1)) {
      throw new IllegalArgumentException(
          "The cost of column "
              + cells.column(cell)
              + ", row "
              + cells.row(cell)
              + " is "
              + price
              + ", but must be 1 or more");
    }
    return price;
  }

  /** Notes that a search has visited every cell that is connected to its first. */
  void addRegion(Frontier exhausted) {
    regions = regions.length < flags.length ? Arrays.copyOf(regions, flags.length) : regions;
    regionCount++;
    for (int node = 0; node < exhausted.size(); node++) {
      regions[exhausted.cell(node)] = regionCount;
    }
  }

  /** Whether two open cells are already known to have no path between them. */
  boolean areApart(int one, int other) {
    return regionOf(one) != regionOf(other);
  }

  private void read(int cell) {
    reads++;
    int column = cells.column(cell);
    int row = cells.row(cell);
    boolean open = isInGrid(cell) && grid.shapesAt(column, row).isEmpty();
    if (open && cost != null) {
      costs[cell] = cost.at(column, row);
      open = costs[cell] != Double.POSITIVE_INFINITY;
    }
    flags[cell] = open ? OPEN : CLOSED;
  }

  private int regionOf(int cell) {
    return cell < regions.length ? regions[cell] : 0;
  }

  private int sides(int cell) {
    int exits = 0;
    for (int direction = 0; direction < 4; direction++) {
      exits |= isOpen(withRoom(next(cell, direction))) ? 1 << direction : 0;
    }
    return exits;
  }

  private int allExits(int cell) {
    if ((flags[cell] & HAS_EXITS) == 0) {
      int exits = sides(cell);
      for (int side = 0; side < 4; side++) {
        // A corner lies between this side and the next, and both must be open.
        int both = (1 << side) | (1 << ((side + 1) & 3));
        exits |= (exits & both) == both && isOpen(withRoom(next(cell, 4 + side))) ? 16 << side : 0;
      }
      exits |= HAS_EXITS | (isOpen(cell) ? OPEN : CLOSED);
      flags[cell] |= exits;
    }
    return flags[cell] & 0xff;
  }

  /** Makes the arrays long enough for a cell, and returns it. */
  private int withRoom(int cell) {
    if (cell >= flags.length) {
      flags = Arrays.copyOf(flags, 2 * cells.limit());
      costs = cost == null ? costs : Arrays.copyOf(costs, flags.length);
    }
    return cell;
  }
}
