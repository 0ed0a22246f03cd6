package dev.pekoe.maps;

import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/** A copy of a rectangle of cells, which can tell quickly whether a layer still has them. */
final class CellWindow {
  final int columns;

  /** Row by row. */
  final Cell[] cells;

  private final int firstColumn;
  private final int firstRow;
  private final int endRow;

  /** Of each leaf of the tree that the rectangle meets, row by row. */
  private final @Nullable Object[] versions;

  CellWindow(CellTree tree, int firstColumn, int firstRow, int endColumn, int endRow) {
    this.firstColumn = firstColumn;
    this.firstRow = firstRow;
    this.endRow = endRow;
    columns = Math.max(0, endColumn - firstColumn);
    int rows = Math.max(0, endRow - firstRow);
    cells = new Cell[columns * rows];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = tree.get(columnOf(i), rowOf(i));
    }
    versions = new Object[(columns / CellTree.SIDE + 2) * (rows / CellTree.SIDE + 2)];
    matches(tree);
  }

  int columnOf(int index) {
    return firstColumn + Maths.remainder(index, columns);
  }

  int rowOf(int index) {
    return firstRow + Maths.divide(index, columns);
  }

  /** Whether a tree has these cells. It reads only the leaves that have been written to. */
  @SuppressWarnings("ReferenceEquality") // A version is its own identity.
  boolean matches(CellTree tree) {
    int leaf = 0;
    for (int row = firstRow; row < endRow; row = nextLeaf(row)) {
      for (int column = firstColumn; column < firstColumn + columns; column = nextLeaf(column)) {
        Object version = tree.leafVersion(column, row);
        if (version != versions[leaf] && !leafMatches(tree, column, row)) {
          return false;
        }
        versions[leaf++] = version;
      }
    }
    return true;
  }

  @SuppressWarnings("ReferenceEquality") // An equal cell would only cost one needless redraw.
  private boolean leafMatches(CellTree tree, int left, int top) {
    int right = Math.min(nextLeaf(left), firstColumn + columns);
    for (int row = top; row < Math.min(nextLeaf(top), endRow); row++) {
      for (int column = left; column < right; column++) {
        if (cells[(row - firstRow) * columns + column - firstColumn] != tree.get(column, row)) {
          return false;
        }
      }
    }
    return true;
  }

  private static int nextLeaf(int columnOrRow) {
    return (columnOrRow | (CellTree.SIDE - 1)) + 1;
  }
}
