package dev.pekoe.maps;

import dev.pekoe.motion.Position;

/**
 * The cells of every direct path between two cells. A direct path is as short as on an empty grid,
 * so it takes only one kind of straight step and one kind of diagonal step, in any order.
 *
 * <p>The cells form a parallelogram, which this shears into a rectangle: a cell's column is the
 * number of straight steps that lead to it, and its row is the number of diagonal ones.
 */
final class DirectArea {
  /** A cost that is nearer to 1 than this could be taken for rounding. */
  private static final double CLEARLY_DEARER = 1.001;

  /** The column and row of the goal. */
  final int lastColumn;

  final int lastRow;

  /** The cells that a straight step cannot enter, and those that a diagonal step cannot. */
  final BitRows noStraight;

  final BitRows noDiagonal;

  private final PathGraph graph;

  /** The grid's axis of the straight steps, and its other one. */
  private final Axis major;

  private final Axis minor;
  private final boolean upright;

  private int rowsRead;
  private boolean unclear;

  /** Counts cells from the start towards the goal. */
  private record Axis(int start, int sign, int length) {
    static Axis between(int start, int goal) {
      return new Axis(start, goal < start ? -1 : 1, Math.abs(goal - start));
    }

    int onGrid(int count) {
      return start + sign * count;
    }

    /** The count of the last cell in the same block of the graph, or else of the goal. */
    int endOfBlock(int count) {
      int at = onGrid(count);
      return Math.min(length, count + ((sign > 0 ? ~at : at) & (CellNumbers.SIDE - 1)));
    }
  }

  DirectArea(PathGraph graph, int start, int goal) {
    this.graph = graph;
    Axis across = Axis.between(graph.cells.column(start), graph.cells.column(goal));
    Axis down = Axis.between(graph.cells.row(start), graph.cells.row(goal));
    upright = down.length() > across.length();
    major = upright ? down : across;
    minor = upright ? across : down;
    lastColumn = major.length() - minor.length();
    lastRow = minor.length();
    noStraight = new BitRows(lastColumn + 1, lastRow + 1);
    noDiagonal = new BitRows(lastColumn + 1, lastRow + 1);
  }

  boolean hasRead(int row) {
    return row < rowsRead;
  }

  /** Notes the obstacles of some more rows. It is false if a cost is neither 1 nor clearly more. */
  boolean readMore() {
    int top = rowsRead;
    int bottom = minor.endOfBlock(top);
    // A diagonal step also needs the cells on each side of the parallelogram.
    int end = Math.min(major.length(), bottom + lastColumn + 1);
    for (int first = Math.max(0, top - 1); first <= end; ) {
      int last = major.endOfBlock(first);
      if (!graph.isPlainBlock(gridColumn(first, top), gridRow(first, top))) {
        noteObstacles(first, last, top, bottom);
      }
      first = last + 1;
    }
    rowsRead = bottom + 1;
    return !unclear;
  }

  Position middleOf(int column, int row) {
    return graph.middleOf(gridColumn(column + row, row), gridRow(column + row, row));
  }

  private void noteObstacles(int first, int last, int top, int bottom) {
    int corner = graph.cells.of(gridColumn(first, top), gridRow(first, top));
    for (int row = top; row <= bottom; row++) {
      for (int along = first; along <= last; along++) {
        int cell = CellNumbers.inBlockOf(corner, gridColumn(along, row), gridRow(along, row));
        if (!graph.isPlain(cell)) {
          noteObstacle(cell, along - row, row);
        }
      }
    }
  }

  private void noteObstacle(int cell, int column, int row) {
    noStraight.set(column, row);
    noDiagonal.set(column, row);
    if (graph.isOpen(cell)) {
      unclear |= !graph.costsMoreThan(cell, CLEARLY_DEARER);
    } else {
      // These two steps would cut its corners.
      noDiagonal.set(column + 1, row);
      noDiagonal.set(column - 1, row + 1);
    }
  }

  private int gridColumn(int along, int aside) {
    return upright ? minor.onGrid(aside) : major.onGrid(along);
  }

  private int gridRow(int along, int aside) {
    return upright ? major.onGrid(along) : minor.onGrid(aside);
  }
}
