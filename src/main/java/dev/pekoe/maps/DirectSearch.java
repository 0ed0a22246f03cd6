package dev.pekoe.maps;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the path that {@link PathSearch} would, where diagonals cost √2 and there is a direct path,
 * without visiting the {@link DirectArea} cell by cell.
 *
 * <p>A* takes every direct step before any other. All of them would have the same priority, but for
 * rounding, which sends it back and forth over the whole area and so decides the path. This search
 * takes the same steps with the same sums, but many at a time. That is possible because adding 1
 * changes no rounding until a sum passes a power of two, so neighbours in a row mostly act alike.
 */
final class DirectSearch {
  static final double DIAGONAL = Math.sqrt(2);

  /** An area of fewer cells is quicker to visit. */
  private static final int SMALLEST_AREA = 256;

  /** The field advances once for this many cells that are read, to notice a walled-in goal. */
  private static final int READS_PER_ADVANCE = 32;

  /**
   * Neighbours in a row that are next to each other in the queue. The first to leave it is in
   * {@code column}, and the rest follow in a direction of 1 or -1. They differ in cost by exactly
   * 1.
   */
  private record Run(int column, int row, int length, int direction, double spent) {
    Run after(int count) {
      int offset = direction * count;
      return new Run(column + offset, row, length - count, direction, spent + offset);
    }

    Run reversed() {
      int offset = direction * (length - 1);
      return new Run(column + offset, row, length, -direction, spent + offset);
    }
  }

  private final PathGraph graph;
  private final DistanceField field;
  private final int start;
  private final DirectArea area;
  private final BitRows enteredDiagonally;
  private final BucketQueue queue;
  private final List<Run> runs = new ArrayList<>();

  DirectSearch(PathGraph graph, DistanceField field, int start, BucketQueue queue) {
    this.graph = graph;
    this.field = field;
    this.start = start;
    this.queue = queue;
    area = new DirectArea(graph, start, field.goal);
    enteredDiagonally = new BitRows(area.lastColumn + 1, area.lastRow + 1);
  }

  /** Whether this search is exact for a question, and worth trying. */
  static boolean suits(PathGraph graph, DistanceField field, int start, double limit) {
    int across = Math.abs(field.goalColumn - graph.cells.column(start));
    int down = Math.abs(field.goalRow - graph.cells.row(start));
    double least = field.estimateFrom(start) + PathSearch.TOLERANCE;
    return field.diagonal == DIAGONAL
        && least < Math.min(limit, PathSearch.LONGEST_STABLE)
        && Math.abs(across - down) * Math.min(across, down) >= SMALLEST_AREA
        && field.leastCostFrom(start) < least
        && !field.isCutOff(start);
  }

  /** The path, or null if an ordinary search must decide. */
  Position @Nullable [] find() {
    queue.clear();
    add(new Run(0, 0, 1, 1, 0), 0);
    for (int item = queue.poll(); item != BucketQueue.NONE; item = queue.poll()) {
      Run run = runs.get(item);
      if (run.row() == area.lastRow && run.column() == area.lastColumn) {
        return path();
      } else if (!readTo(Math.min(run.row() + 1, area.lastRow))) {
        return null;
      } else if (canStepStraight(run.column(), run.row())) {
        expandAlongRow(run);
      } else {
        expandDiagonally(run);
      }
    }
    return null;
  }

  private boolean readTo(int row) {
    while (!area.hasRead(row)) {
      int reads = graph.reads();
      if (!area.readMore()) {
        return false;
      }
      field.advanceTowards(start, (graph.reads() - reads) / READS_PER_ADVANCE);
      if (field.isCutOff(start)) {
        return false;
      }
    }
    return true;
  }

  /** Expands a run's first cell, and the new cells after it for as long as each comes next. */
  private void expandAlongRow(Run run) {
    int column = run.column();
    int row = run.row();
    double spent = run.spent();
    double left = remaining(column + 1, row);
    double straight = spent + 1 + left;
    double diagonal = diagonalPriority(run);
    int count = 1;
    if (straight <= queue.priority && straight < diagonal) {
      count = Math.min(alikeInRounding(spent, 1) - 1, alikeInRounding(left, -1));
      count = Math.max(1, Math.min(count, area.lastColumn - column));
      count = alikeDiagonally(run, 1, area.noStraight.runLength(column + 1, row, 1, count));
    }
    putBack(run, 1);
    enter(column + 1, column + count, row);
    add(new Run(column + count, row, 1, 1, spent + count), straight);
    if (diagonal < Double.POSITIVE_INFINITY) {
      add(enterDiagonally(run, 1, count).reversed(), diagonal);
    }
  }

  /** Expands the first cells of a run, none of which can step straight. */
  private void expandDiagonally(Run run) {
    double diagonal = diagonalPriority(run);
    // Then each cell's descendants come before the next cell of the run.
    boolean dives = diagonal <= queue.priority;
    int count = run.length();
    if (run.direction() > 0 && dives) {
      // This cell's descendants may step into the way of the others.
      count = 1;
    } else if (run.direction() > 0 && canStepStraight(run.column() + count - 1, run.row())) {
      count--;
    }
    count = alikeDiagonally(run, run.direction(), count);
    putBack(run, count);
    if (dives) {
      add(enterDiagonally(run, run.direction(), count), queue.priority);
    } else if (diagonal < Double.POSITIVE_INFINITY) {
      add(enterDiagonally(run, run.direction(), count).reversed(), diagonal);
    }
  }

  private boolean canStepStraight(int column, int row) {
    return column < area.lastColumn && !area.noStraight.get(column + 1, row);
  }

  /** The priority after a diagonal step from a run's first cell, or infinity if it has none. */
  private double diagonalPriority(Run run) {
    return run.row() == area.lastRow || area.noDiagonal.get(run.column(), run.row() + 1)
        ? Double.POSITIVE_INFINITY
        : run.spent() + DIAGONAL + remaining(run.column(), run.row() + 1);
  }

  /** How many cells, from a run's first, have the same {@link #diagonalPriority}. */
  private int alikeDiagonally(Run run, int direction, int most) {
    if (most == 1 || run.row() == area.lastRow) {
      return most;
    }
    int row = run.row() + 1;
    int count = area.noDiagonal.runLength(run.column(), row, direction, most);
    if (area.noDiagonal.get(run.column(), row)) {
      return count;
    }
    count = Math.min(count, alikeInRounding(run.spent() + DIAGONAL, direction));
    return Math.min(count, alikeInRounding(remaining(run.column(), row), -direction));
  }

  /** How many sums, from this one in steps of 1 or -1, lie between the same powers of two. */
  @DeterminismExempt("no sum is negative, or near the end of an int's range")
  private static int alikeInRounding(double sum, int direction) {
    int whole = (int) sum;
    int power = Integer.highestOneBit(whole);
    return Math.max(1, direction > 0 ? 2 * power - whole : whole - power + 1);
  }

  private double remaining(int column, int row) {
    int diagonals = area.lastRow - row;
    return PathSearch.estimate(area.lastColumn - column + diagonals, diagonals, DIAGONAL);
  }

  private Run enterDiagonally(Run from, int direction, int count) {
    int first = direction > 0 ? from.column() : from.column() - count + 1;
    enter(first, first + count - 1, from.row() + 1);
    enteredDiagonally.set(first, first + count - 1, from.row() + 1);
    return new Run(from.column(), from.row() + 1, count, direction, from.spent() + DIAGONAL);
  }

  /** The first way into a cell is the one that it keeps. */
  private void enter(int first, int last, int row) {
    area.noStraight.set(first, last, row);
    area.noDiagonal.set(first, last, row);
  }

  private void putBack(Run run, int expanded) {
    if (expanded < run.length()) {
      add(run.after(expanded), queue.priority);
    }
  }

  private void add(Run run, double priority) {
    runs.add(run);
    queue.add(priority);
  }

  private Position[] path() {
    Position[] path = new Position[area.lastColumn + area.lastRow];
    int row = area.lastRow;
    for (int steps = path.length; steps > 0; steps--) {
      path[steps - 1] = area.middleOf(steps - row, row);
      row -= enteredDiagonally.get(steps - row, row) ? 1 : 0;
    }
    return path;
  }
}
