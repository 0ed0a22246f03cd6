package dev.pekoe.lights;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import java.util.Arrays;

/**
 * How much of each cell is inside a shape that blocks light. Light sinks a little way into those
 * cells, which is what shows the face of a wall. Each edge notes where it crosses the middle of a
 * row, and a running sum along the row then counts the shapes.
 */
@DeterminismExempt("it only draws, and what it casts is in range")
final class Coverage {
  /** From 0 for a cell whose middle is in the open, to 1 and beyond for one wholly inside. */
  double[] cells = new double[0];

  void fill(Grid grid, ShadowShapes shapes) {
    int columns = grid.columns;
    int count = columns * grid.rows;
    if (cells.length < count) {
      cells = new double[count];
    }
    Arrays.fill(cells, 0, count, 0);
    double[] edges = shapes.edges;
    for (int at = 0; at < shapes.size; at += 4) {
      cross(grid, edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
    }
    double[] all = cells;
    for (int start = 0; start < count; start += columns) {
      double sum = -1;
      for (int at = start; at < start + columns; at++) {
        sum += 2 * all[at];
        all[at] = sum;
      }
    }
  }

  private void cross(Grid grid, double fromX, double fromY, double toX, double toY) {
    // Clockwise, so an edge that goes up is a left side.
    double sign = toY < fromY ? 1 : -1;
    int first = Maths.floor(Maths.clamp(Math.min(fromY, toY) + 0.5, 0, grid.rows));
    int end = Maths.floor(Maths.clamp(Math.max(fromY, toY) + 0.5, 0, grid.rows));
    for (int row = first; row < end; row++) {
      double x = Math.max(0, fromX + (toX - fromX) * (row + 0.5 - fromY) / (toY - fromY));
      if (x < grid.columns) {
        int column = (int) x;
        cells[row * grid.columns + column] += sign * (column + 1 - x);
        if (column + 1 < grid.columns) {
          cells[row * grid.columns + column + 1] += sign * (x - column);
        }
      }
    }
  }
}
