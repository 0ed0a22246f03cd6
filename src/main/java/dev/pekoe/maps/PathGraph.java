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

  final CellNumbers cells = new CellNumbers();

  private final TileGrid grid;
  private final PathFinder.@Nullable Cost cost;
  private int[] flags = {};
  private double[] costs = {};

  /** Cells that have the same region are connected. It is 0 for a region not yet fully explored. */
  private int[] regions = {};

  private int regionCount;

  PathGraph(TileGrid grid, PathFinder.@Nullable Cost cost) {
    this.grid = grid;
    this.cost = cost;
  }

  /** The cell that holds a place, which may be outside the grid. */
  int cellAt(Position place) {
    if (!Double.isFinite(place.x() + place.y())) {
      throw new IllegalArgumentException("A path cannot start or end at " + place);
    }
    return withRoom(
        cells.of(
            Maths.floor(Maths.clamp((place.x() - grid.originX()) / grid.cellWidth(), -1e9, 1e9)),
            Maths.floor(Maths.clamp((place.y() - grid.originY()) / grid.cellHeight(), -1e9, 1e9))));
  }

  Position middleOf(int cell) {
    return new Position(
        grid.originX() + (cells.column(cell) + 0.5) * grid.cellWidth(),
        grid.originY() + (cells.row(cell) + 0.5) * grid.cellHeight());
  }

  boolean isInGrid(int cell) {
    int column = cells.column(cell);
    int row = cells.row(cell);
    return column >= grid.firstColumn()
        && column < grid.firstColumn() + grid.columns()
        && row >= grid.firstRow()
        && row < grid.firstRow() + grid.rows();
  }

  boolean isOpen(int cell) {
    if (flags[cell] == 0) {
      int column = cells.column(cell);
      int row = cells.row(cell);
      boolean open = isInGrid(cell) && grid.shapesAt(column, row).isEmpty();
      if (open && cost != null) {
        costs[cell] = cost.at(column, row);
        open = costs[cell] != Double.POSITIVE_INFINITY;
      }
      flags[cell] = open ? OPEN : CLOSED;
    }
    return (flags[cell] & OPEN) != 0;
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
      flags[cell] = exits;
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
