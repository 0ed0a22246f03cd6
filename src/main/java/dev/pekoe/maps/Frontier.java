package dev.pekoe.maps;

import java.util.Arrays;

/**
 * The nodes of one search, and its queue. A node is a way of reaching a cell, and nodes are
 * numbered as they are added.
 */
final class Frontier {
  static final int NONE = BucketQueue.NONE;

  /** The same steps summed in another order differ by rounding, which makes no path better. */
  private static final double SAME_COST = 1e-9;

  // By node.
  private int[] cells = {};
  private int[] parents = {};
  private double[] costs = {};
  private int size;

  /** By cell. An entry counts only if its node is of that cell, so it never needs clearing. */
  private int[] cheapest = {};

  /** A node that has been bettered stays in it, and is skipped. */
  final BucketQueue queue = new BucketQueue();

  void clear() {
    size = 0;
    queue.clear();
  }

  int size() {
    return size;
  }

  int cell(int node) {
    return cells[node];
  }

  int parent(int node) {
    return parents[node];
  }

  double cost(int node) {
    return costs[node];
  }

  /** The cheapest node of a cell so far, or {@link #NONE}. */
  int nodeOf(int cell) {
    int node = cell < cheapest.length ? cheapest[cell] : size;
    return node < size && cells[node] == cell ? node : NONE;
  }

  /** Whether reaching a cell at a cost would be the best way so far. */
  boolean improves(int cell, double cost) {
    int known = nodeOf(cell);
    return known == NONE || costs[known] > cost + SAME_COST;
  }

  void add(int cell, int parent, double cost, double priority) {
    if (size == cells.length || cell >= cheapest.length) {
      grow(cell);
    }
    cells[size] = cell;
    parents[size] = parent;
    costs[size] = cost;
    cheapest[cell] = size++;
    queue.add(priority);
  }

  /** Takes the next node from the queue, or gives {@link #NONE}. */
  int poll() {
    int node = queue.poll();
    while (node != NONE && cheapest[cells[node]] != node) {
      node = queue.poll();
    }
    return node;
  }

  private void grow(int cell) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size + 32);
      parents = Arrays.copyOf(parents, cells.length);
      costs = Arrays.copyOf(costs, cells.length);
    }
    if (cell >= cheapest.length) {
      cheapest = Arrays.copyOf(cheapest, 2 * cell + 64);
    }
  }
}
