package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;

/**
 * A bounding volume hierarchy over the shapes of one grid, for the queries that a grid is slow at:
 * those that cross much empty space, or many shapes on layers that they do not want.
 *
 * <p>It takes several times as long to build as the grid. So it is built only once such queries
 * have spent about that long on the grid, and it lasts until the grid changes.
 */
public final class AabbTree {
  public static final int ROOT = 0;

  private static final int LEAF_SIZE = 8;

  /** Building takes about as long as handing each shape to this many queries. */
  private static final int BUILD_COST = 8;

  /** Below this depth a node is split by count, which bounds the depth for any layout. */
  private static final int MAX_SPATIAL_DEPTH = 64;

  /** A node's ints: its shapes' layers, their range in {@link #members}, and its second child. */
  private static final int LAYERS = 0;

  private static final int FROM = 1;
  private static final int TO = 2;
  private static final int SECOND_CHILD = 3;

  private final UniformGrid grid;
  private final ShapeStore shapes;
  private final IntList members = new IntList();
  private final IntList nodes = new IntList();

  /** Each node's left, top, right and bottom. */
  private final DoubleList bounds = new DoubleList();

  private final ShapeRanges ranges = new ShapeRanges();
  private final Aabb box = new Aabb();

  private AabbTree(UniformGrid grid, ShapeStore shapes) {
    this.grid = grid;
    this.shapes = shapes;
  }

  /** Whether slow queries have cost a grid more than its tree would. */
  public static boolean isWorthHaving(UniformGrid grid) {
    return grid.slowQueryCost > (double) BUILD_COST * grid.count;
  }

  /** The tree of a grid that holds some shapes, built now if it is out of date. */
  public static AabbTree of(UniformGrid grid, ShapeStore shapes) {
    AabbTree tree = grid.tree == null ? new AabbTree(grid, shapes) : grid.tree;
    grid.tree = tree;
    if (!grid.treeIsCurrent) {
      tree.build();
      grid.treeIsCurrent = true;
    }
    return tree;
  }

  private void build() {
    int[] indexes = members.resize(grid.count);
    for (int item = 0; item < grid.count; item++) {
      indexes[item] = grid.index(item);
    }
    nodes.size = 0;
    bounds.size = 0;
    addNode(0, grid.count, 0);
  }

  private int addNode(int from, int to, int depth) {
    int node = nodes.size / 4;
    nodes.add(0);
    nodes.add(from);
    nodes.add(to);
    nodes.add(0);
    bounds.add(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
    if (to - from <= LEAF_SIZE) {
      for (int i = from; i < to; i++) {
        includeShape(node, members.values[i]);
      }
    } else {
      int middle = depth < MAX_SPATIAL_DEPTH ? partition(from, to) : from;
      middle = middle == from || middle == to ? (from + to) / 2 : middle;
      int first = addNode(from, middle, depth + 1);
      int second = addNode(middle, to, depth + 1);
      nodes.values[4 * node + SECOND_CHILD] = second;
      include(node, boundsOf(first), layers(first));
      include(node, boundsOf(second), layers(second));
    }
    return node;
  }

  /** Splits some members at the middle of their longer side, and returns where they now divide. */
  private int partition(int from, int to) {
    int[] indexes = members.values;
    double[] boxes = shapes.boxes;
    ranges.measure(boxes, indexes, from, to);
    int axis = ranges.maxX - ranges.minX >= ranges.maxY - ranges.minY ? 0 : 1;
    double split = (axis == 0 ? ranges.minX + ranges.maxX : ranges.minY + ranges.maxY) / 2;
    int middle = from;
    for (int i = from; i < to; i++) {
      int index = indexes[i];
      indexes[i] = indexes[middle];
      indexes[middle] = index;
      middle += boxes[4 * index + axis] < split ? 1 : 0;
    }
    return middle;
  }

  private void includeShape(int node, int index) {
    double x = shapes.x(index);
    double y = shapes.y(index);
    double halfX = shapes.halfWidth(index);
    double halfY = shapes.halfHeight(index);
    double rounding = Tolerance.roundingAt(Math.abs(x) + Math.abs(y) + halfX + halfY);
    include(
        node, box.setSwept(x, y, x, y, halfX + rounding, halfY + rounding), shapes.layers(index));
  }

  private void include(int node, Aabb part, int layers) {
    double[] edges = bounds.values;
    int at = 4 * node;
    edges[at] = Math.min(edges[at], part.left);
    edges[at + 1] = Math.min(edges[at + 1], part.top);
    edges[at + 2] = Math.max(edges[at + 2], part.right);
    edges[at + 3] = Math.max(edges[at + 3], part.bottom);
    nodes.values[at + LAYERS] |= layers;
  }

  /** The box around a node's shapes. Every call fills the same object. */
  public Aabb boundsOf(int node) {
    double[] edges = bounds.values;
    int at = 4 * node;
    return box.setSwept(edges[at], edges[at + 1], edges[at + 2], edges[at + 3], 0, 0);
  }

  public int layers(int node) {
    return nodes.values[4 * node + LAYERS];
  }

  /** A node's second child, or 0 for a leaf. Its first child is the next node. */
  public int secondChild(int node) {
    return nodes.values[4 * node + SECOND_CHILD];
  }

  /** Adds the indexes of a node's shapes to a list. */
  public void listShapes(int node, IntList out) {
    for (int i = nodes.values[4 * node + FROM]; i < nodes.values[4 * node + TO]; i++) {
      out.add(members.values[i]);
    }
  }
}
