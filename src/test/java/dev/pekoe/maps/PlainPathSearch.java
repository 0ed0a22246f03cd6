package dev.pekoe.maps;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A* with no cache and no pruning. Stored replays depend on exactly the paths that it returns. */
final class PlainPathSearch {
  private static final double DIAGONAL = Math.sqrt(2);

  /** The four sides, and then the four corners. */
  private static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};

  private static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};

  private record Spot(int column, int row) {}

  private static final class Step implements Comparable<Step> {
    final Spot spot;
    final @Nullable Step before;
    final double spent;
    final double total;
    final int number;

    Step(Spot spot, @Nullable Step before, double spent, double total, int number) {
      this.spot = spot;
      this.before = before;
      this.spent = spent;
      this.total = total;
      this.number = number;
    }

    /** Of two that promise the same, the newer goes first, which crosses open ground directly. */
    @Override
    public int compareTo(Step other) {
      return total < other.total ? -1 : total > other.total ? 1 : other.number - number;
    }
  }

  private final TileGrid grid;
  private final boolean diagonal;
  private final PathFinder.Cost cost;
  private final Map<Spot, Step> best = new HashMap<>();
  private final TreeSet<Step> open = new TreeSet<>();
  private int steps;

  PlainPathSearch(TileGrid grid, boolean diagonal, PathFinder.Cost cost) {
    this.grid = grid;
    this.diagonal = diagonal;
    this.cost = cost;
  }

  List<Position> find(Position from, Position to, double limit) {
    Spot start = spotAt(from);
    Spot goal = spotAt(to);
    if (isInGrid(start.column(), start.row()) && isOpen(goal.column(), goal.row())) {
      reach(start, null, 0, goal);
    }
    for (Step step = open.pollFirst();
        step != null && step.total <= limit;
        step = open.pollFirst()) {
      if (step.spot.equals(goal)) {
        return wayTo(step);
      }
      spreadFrom(step, goal);
    }
    return List.of();
  }

  private void spreadFrom(Step step, Spot goal) {
    for (int way = 0; way < (diagonal ? 8 : 4); way++) {
      int column = step.spot.column() + ACROSS[way];
      int row = step.spot.row() + DOWN[way];
      if (isOpen(column, row)
          && (way < 4 || (isOpen(column, step.spot.row()) && isOpen(step.spot.column(), row)))) {
        double price = costOf(column, row) * (way < 4 ? 1 : DIAGONAL);
        reach(new Spot(column, row), step, step.spent + price, goal);
      }
    }
  }

  private void reach(Spot spot, @Nullable Step before, double spent, Spot goal) {
    Step known = best.get(spot);
    // Sums in another order differ by rounding, which is no better way.
    if (known != null && known.spent <= spent + 1e-9) {
      return;
    } else if (known != null) {
      open.remove(known);
    }
    int across = Math.abs(goal.column() - spot.column());
    int down = Math.abs(goal.row() - spot.row());
    double least = across + down - (diagonal ? (2 - DIAGONAL) * Math.min(across, down) : 0);
    Step step = new Step(spot, before, spent, spent + least, steps++);
    best.put(spot, step);
    open.add(step);
  }

  private List<Position> wayTo(Step goal) {
    List<Position> way = new ArrayList<>();
    for (Step step = goal;
        step != null && (step.before != null || way.isEmpty());
        step = step.before) {
      way.add(
          new Position(
              grid.originX() + (step.spot.column() + 0.5) * grid.cellWidth(),
              grid.originY() + (step.spot.row() + 0.5) * grid.cellHeight()));
    }
    Collections.reverse(way);
    return way;
  }

  private boolean isOpen(int column, int row) {
    return isInGrid(column, row)
        && grid.shapesAt(column, row).isEmpty()
        && costOf(column, row) < Double.POSITIVE_INFINITY;
  }

  private double costOf(int column, int row) {
    double price = cost.at(column, row);
    if (!(price >= 1)) {
      throw new IllegalArgumentException(
          "The cost of column "
              + column
              + ", row "
              + row
              + " is "
              + price
              + ", but must be 1 or more");
    }
    return price;
  }

  private boolean isInGrid(int column, int row) {
    return column >= grid.firstColumn()
        && column < grid.firstColumn() + grid.columns()
        && row >= grid.firstRow()
        && row < grid.firstRow() + grid.rows();
  }

  private Spot spotAt(Position place) {
    if (!Double.isFinite(place.x() + place.y())) {
      throw new IllegalArgumentException("A path cannot start or end at " + place);
    }
    return new Spot(
        Maths.floor(Maths.clamp((place.x() - grid.originX()) / grid.cellWidth(), -1e9, 1e9)),
        Maths.floor(Maths.clamp((place.y() - grid.originY()) / grid.cellHeight(), -1e9, 1e9)));
  }
}
