package dev.pekoe.maps;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A layer's cells, held so that reading, writing, copying and hashing cost the same on a map of any
 * size.
 *
 * <p>It is a tree of four levels, each 16 by 16, with no node where all is empty. A copy shares
 * every node, and a write first replaces the shared nodes on its path. The hash is a sum over the
 * cells, which each write corrects.
 */
final class CellTree {
  /** Columns and rows run from minus this up to just under it. */
  static final int REACH = 1 << 15;

  private static final int BITS = 4;

  /** The side of a leaf in cells. Leaves start at multiples of it. */
  static final int SIDE = 1 << BITS;

  private static final int TOP_SHIFT = 3 * BITS;
  private static final int NODE_BYTES = 8 * SIDE * SIDE + 64;
  private static final Node[] NO_CHILDREN = new Node[0];
  private static final Cell[] NO_CELLS = new Cell[0];

  /** A branch has children and a leaf has cells. Only its owner may write to it. */
  private static final class Node {
    final Object owner;
    final @Nullable Node[] children;
    final @Nullable Cell[] cells;

    /** Made when it is asked for, and dropped by each write. */
    @Nullable Object version;

    Node(Object owner, @Nullable Node[] children, @Nullable Cell[] cells) {
      this.owner = owner;
      this.children = children;
      this.cells = cells;
    }
  }

  /** Two sums, so that a change is missed once in 2 to the 64th. */
  int lowSum;

  int highSum;

  /** About how much memory this has taken of its own since it was last copied. */
  double freshBytes;

  /** The greatest reach of any cell that it has held. */
  int reach;

  private Object owner = new Object();
  private @Nullable Node root;
  private @Nullable Object version;

  /** A copy that goes its own way. */
  CellTree copy() {
    CellTree copy = new CellTree();
    copy.root = root;
    copy.version = version();
    copy.reach = reach;
    copy.lowSum = lowSum;
    copy.highSum = highSum;
    copy.freshBytes = freshBytes;
    freshBytes = 0;
    owner = new Object();
    return copy;
  }

  /** An object that two trees share only if they hold the same cells. */
  Object version() {
    if (version == null) {
      version = new Object();
    }
    return version;
  }

  /** An object that stays the same while the cells in one cell's leaf do. Null is an empty leaf. */
  @Nullable Object leafVersion(int column, int row) {
    Node leaf = leaf(column + REACH, row + REACH);
    if (leaf != null && leaf.version == null) {
      leaf.version = new Object();
    }
    return leaf == null ? null : leaf.version;
  }

  Cell get(int column, int row) {
    int x = column + REACH;
    int y = row + REACH;
    Node leaf = leaf(x, y);
    Cell cell = leaf == null ? null : leaf.cells[slot(x, y, 0)];
    return cell == null ? Cell.EMPTY : cell;
  }

  private @Nullable Node leaf(int x, int y) {
    Node node = (x | y) >>> (TOP_SHIFT + BITS) == 0 ? root : null;
    for (int shift = TOP_SHIFT; shift > 0 && node != null; shift -= BITS) {
      node = node.children[slot(x, y, shift)];
    }
    return node;
  }

  /** The column and row must be within {@link #REACH}. */
  void set(int column, int row, Cell cell) {
    int x = column + REACH;
    int y = row + REACH;
    Node node = owned(root, false);
    root = node;
    version = null;
    for (int shift = TOP_SHIFT; shift > 0; shift -= BITS) {
      Node child = owned(node.children[slot(x, y, shift)], shift == BITS);
      node.children[slot(x, y, shift)] = child;
      node = child;
    }
    count(node.cells[slot(x, y, 0)], x << 16 | y, -1);
    count(cell, x << 16 | y, 1);
    node.cells[slot(x, y, 0)] = cell;
    node.version = null;
    reach = Math.max(reach, cell.reach);
  }

  /** Is told of a cell that differs between two trees. */
  interface ChangeVisitor {
    void visit(int column, int row, Cell cell);
  }

  /** Visits each cell that differs from a tree that this was copied from. It skips shared nodes. */
  void forEachChangeSince(CellTree original, ChangeVisitor visitor) {
    visitChanges(root, original.root, 0, 0, visitor);
  }

  @SuppressWarnings("ReferenceEquality") // A node that both trees share has no changes.
  private static void visitChanges(
      @Nullable Node node, @Nullable Node original, int x, int y, ChangeVisitor visitor) {
    for (int slot = 0; node != null && node != original && slot < SIDE * SIDE; slot++) {
      int innerX = (x << BITS) | (slot & (SIDE - 1));
      int innerY = (y << BITS) | (slot >> BITS);
      if (node.cells.length == 0) {
        Node before = original == null ? null : original.children[slot];
        visitChanges(node.children[slot], before, innerX, innerY, visitor);
      } else {
        Cell cell = node.cells[slot];
        Cell before = original == null ? null : original.cells[slot];
        if (cell != null && !cell.equals(before)) {
          visitor.visit(innerX - REACH, innerY - REACH, cell);
        }
      }
    }
  }

  /** Visits each cell that is not empty. */
  void forEach(Consumer<Cell> visitor) {
    visit(root, visitor);
  }

  private static void visit(@Nullable Node node, Consumer<Cell> visitor) {
    if (node == null) {
      return;
    }
    for (Node child : node.children) {
      visit(child, visitor);
    }
    for (Cell cell : node.cells) {
      if (cell != null && !cell.isEmpty()) {
        visitor.accept(cell);
      }
    }
  }

  private void count(@Nullable Cell cell, int place, int sign) {
    if (cell != null && !cell.isEmpty()) {
      lowSum += sign * Digest.mix(Digest.mix(1, place), cell.digest);
      highSum += sign * Digest.mix(Digest.mix(2, cell.digest), place);
    }
  }

  private Node owned(@Nullable Node node, boolean leaf) {
    if (node != null && node.owner == owner) {
      return node;
    }
    freshBytes += NODE_BYTES;
    if (leaf) {
      return new Node(
          owner, NO_CHILDREN, node == null ? new Cell[SIDE * SIDE] : node.cells.clone());
    }
    return new Node(owner, node == null ? new Node[SIDE * SIDE] : node.children.clone(), NO_CELLS);
  }

  private static int slot(int x, int y, int shift) {
    return ((y >> shift) & (SIDE - 1)) * SIDE + ((x >> shift) & (SIDE - 1));
  }
}
