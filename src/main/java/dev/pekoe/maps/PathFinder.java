package dev.pekoe.maps;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * Finds the cheapest way across a grid, through the cells that have no shape. The same question has
 * the same answer on every runtime. It keeps nothing between searches, and a search costs by the
 * cells that it looks at, not by the size of the grid.
 */
public final class PathFinder {
  /** Says what it costs to step into a cell. */
  @FunctionalInterface
  public interface Cost {
    /** It is 1 for plain ground and never less. Infinity closes the cell. */
    double at(int column, int row);
  }

  private final TileGrid grid;
  private final boolean diagonal;
  private final Cost cost;
  private final double limit;

  private PathFinder(TileGrid grid, boolean diagonal, Cost cost, double limit) {
    this.grid = grid;
    this.diagonal = diagonal;
    this.cost = cost;
    this.limit = limit;
  }

  /** One that steps to the four sides, at a cost of 1 each. */
  public static PathFinder of(TileGrid walls) {
    return new PathFinder(walls, false, (column, row) -> 1, Double.MAX_VALUE);
  }

  /** One that also steps diagonally, for √2 times the cost, but never across a closed corner. */
  public PathFinder withDiagonals() {
    return new PathFinder(grid, true, cost, limit);
  }

  /** One with a cost for each cell, such as more for mud. */
  public PathFinder withCost(Cost cost) {
    return new PathFinder(grid, diagonal, cost, limit);
  }

  /** One that gives up on ways that cost more than this, which bounds a search that must fail. */
  public PathFinder within(double limit) {
    return new PathFinder(grid, diagonal, cost, limit);
  }

  /**
   * The middles of the cells to go through, without the one that it starts in, and with the goal's.
   * Within one cell it is that cell's alone. It is empty if there is no way.
   */
  public List<Position> find(Position from, Position to) {
    return new PathSearch(grid, diagonal, cost).find(from, to, limit);
  }
}
