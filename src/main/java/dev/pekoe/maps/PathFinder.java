package dev.pekoe.maps;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest path across a grid, through the cells that have no shape. The same question
 * has the same answer on every runtime, whatever was asked before.
 *
 * <p>A search takes time for the cells that it visits, not for the size of the grid. Searches also
 * share their work while the cells stay the same, if the finder has no {@link #withCost} and the
 * grid is a {@link LayerShapes} or has an {@link TileGrid#edition}.
 */
public final class PathFinder {
  /** Says what it costs to step into a cell. */
  @FunctionalInterface
  public interface Cost {
    /**
     * Returns 1 for plain ground, more for slow ground, or infinity to close the cell. It must not
     * change anything, since which cells a search asks about is not fixed.
     */
    double at(int column, int row);
  }

  /** Sums of multiples of one over this are exact. */
  private static final double DIAGONAL_PARTS = 1 << 16;

  /** The length of a diagonal step, or 0 if there are none. */
  final double diagonal;

  final double limit;

  private final TileGrid grid;
  private final @Nullable Cost cost;

  private final PathCacheSlot kept;

  private PathFinder(
      TileGrid grid, double diagonal, @Nullable Cost cost, double limit, PathCacheSlot kept) {
    this.grid = grid;
    this.diagonal = diagonal;
    this.cost = cost;
    this.limit = limit;
    this.kept = kept;
  }

  /** A finder that steps to the four sides, at a cost of 1 each. */
  public static PathFinder of(TileGrid walls) {
    return new PathFinder(
        walls,
        0,
        null,
        Double.MAX_VALUE,
        walls instanceof LayerShapes layer ? layer.paths() : new PathCacheSlot());
  }

  /** A copy that also steps diagonally, for √2 times the cost, but never across a closed corner. */
  public PathFinder withDiagonals() {
    return new PathFinder(grid, DirectSearch.DIAGONAL, cost, limit, kept);
  }

  /**
   * A copy that also steps diagonally, for 1 to 2 times the cost, but never across a closed corner.
   * The factor is rounded to a multiple of 1/65,536. Equally long paths then cost exactly the same,
   * so a search follows one of them across open ground and does not try them all.
   */
  public PathFinder withDiagonals(double factor) {
    if (!(factor >= 1 && factor <= 2)) {
      throw new IllegalArgumentException(
          "A diagonal step must cost from 1 to 2 times a straight one, not " + factor);
    }
    return new PathFinder(
        grid, Maths.round(factor * DIAGONAL_PARTS) / DIAGONAL_PARTS, cost, limit, kept);
  }

  /** A copy with a cost for each cell, such as a higher one for mud. */
  public PathFinder withCost(Cost cost) {
    return new PathFinder(grid, diagonal, cost, limit, kept);
  }

  /** A copy that gives up on paths that cost more than a limit. */
  public PathFinder within(double limit) {
    return new PathFinder(grid, diagonal, cost, limit, kept);
  }

  /**
   * Returns the middles of the cells to go through, ending with the goal's. The starting cell is
   * left out, unless the goal is in it. The list is empty if there is no path.
   */
  public List<Position> find(Position from, Position to) {
    return withCache(this::emptyCache, cache -> cache.find(from, to, diagonal, limit));
  }

  /** Returns the way to a goal from everywhere, for many seekers that share the goal. */
  public FlowField towards(Position goal) {
    return new FlowField(this, goal, emptyCache());
  }

  /** Answers from the kept cache, or from another if the grid or the costs may change unseen. */
  <T> T withCache(Supplier<PathCache> otherwise, Function<PathCache, T> question) {
    PathCache.Version version = cost == null ? PathCache.Version.of(grid) : null;
    if (version == null) {
      return question.apply(otherwise.get());
    }
    PathCache cache = kept.take();
    if (cache == null || !cache.suits(version)) {
      cache = new PathCache(new PathGraph(grid, null), version);
    }
    T answer = question.apply(cache);
    kept.put(cache);
    return answer;
  }

  private PathCache emptyCache() {
    return new PathCache(new PathGraph(grid, cost), null);
  }
}
