package dev.pekoe.maps;

import java.util.Arrays;

/**
 * The nodes of one search, and its queue. A node is a way of reaching a cell, and nodes are
 * numbered as they are added. The queue gives the lowest priority first and, among equals, the
 * newest node. That crosses open ground directly, and leaves no tie for a runtime to break.
 */
final class Frontier {
  static final int NONE = -1;

  /** The same steps summed in another order differ by rounding, which makes no path better. */
  private static final double SAME_COST = 1e-9;

  // By node.
  private int[] cells = {};
  private int[] parents = {};
  private double[] costs = {};
  private int size;

  /** By cell. An entry counts only if its node is of that cell, so it never needs clearing. */
  private int[] cheapest = {};

  // A binary heap. A node that has been bettered stays in it, and is skipped.
  private int[] heap = {};
  private double[] priorities = {};
  private int queued;

  /** The priority of the node that {@link #poll} last gave. */
  double priority;

  void clear() {
    size = 0;
    queued = 0;
    priority = 0;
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
    if (size == cells.length || cell >= cheapest.length || queued == heap.length) {
      grow(cell);
    }
    cells[size] = cell;
    parents[size] = parent;
    costs[size] = cost;
    cheapest[cell] = size;
    int at = queued++;
    for (; at > 0 && priority <= priorities[(at - 1) >> 1]; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
      priorities[at] = priorities[(at - 1) >> 1];
    }
    heap[at] = size++;
    priorities[at] = priority;
  }

  /** Takes the next node from the queue, or gives {@link #NONE}. */
  int poll() {
    while (queued > 0) {
      int node = heap[0];
      priority = priorities[0];
      queued--;
      siftDown(heap[queued], priorities[queued]);
      if (cheapest[cells[node]] == node) {
        return node;
      }
    }
    return NONE;
  }

  private void siftDown(int node, double key) {
    int[] nodes = heap;
    double[] keys = priorities;
    int at = 0;
    for (int child = 1; child < queued; child = 2 * at + 1) {
      if (child + 1 < queued
          && precedes(keys[child + 1], nodes[child + 1], keys[child], nodes[child])) {
        child++;
      }
      if (precedes(key, node, keys[child], nodes[child])) {
        break;
      }
      nodes[at] = nodes[child];
      keys[at] = keys[child];
      at = child;
    }
    nodes[at] = node;
    keys[at] = key;
  }

  private static boolean precedes(double key, int node, double otherKey, int otherNode) {
    return key < otherKey || (key == otherKey && node > otherNode);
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
    if (queued == heap.length) {
      heap = Arrays.copyOf(heap, 2 * queued + 32);
      priorities = Arrays.copyOf(priorities, heap.length);
    }
  }
}
