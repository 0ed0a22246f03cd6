package dev.pekoe.maps;

/**
 * The cost of getting to one goal, found by Dijkstra's algorithm from the goal outwards. It runs a
 * cell at a time and always in the same order, so how far it has run changes no answer.
 */
final class DistanceField {
  final int goal;

  /** The length of a diagonal step, or 0 if there are none. */
  final double diagonal;

  /** A node's parent is the next step towards the goal. */
  final Frontier nodes;

  /** Whether an earlier search has used it. */
  boolean shared;

  private final PathGraph graph;
  private final boolean weighted;

  /** Every cell that costs no more than this is settled. It is infinite once all of them are. */
  private double radius;

  /** The goal must be open. Unless the field is weighted, it takes every cell's cost to be 1. */
  DistanceField(PathGraph graph, int goal, double diagonal, boolean weighted, Frontier nodes) {
    this.graph = graph;
    this.goal = goal;
    this.diagonal = diagonal;
    this.weighted = weighted;
    this.nodes = nodes;
    nodes.clear();
    nodes.add(goal, Frontier.NONE, 0, 0);
  }

  double radius() {
    return radius;
  }

  /** The cost from a cell to the goal, or infinity if the cell is not settled. */
  double costFrom(int cell) {
    int node = nodes.nodeOf(cell);
    return node != Frontier.NONE && nodes.cost(node) <= radius
        ? nodes.cost(node)
        : Double.POSITIVE_INFINITY;
  }

  /**
   * Runs until an open cell is settled, and gives its cost, or infinity if that is over a limit.
   */
  double settle(int cell, double limit) {
    while (costFrom(cell) > radius && radius <= limit && !graph.areApart(cell, goal)) {
      advance();
    }
    return costFrom(cell) <= limit ? costFrom(cell) : Double.POSITIVE_INFINITY;
  }

  /** Settles one more cell, if any is left. */
  void advance() {
    int node = nodes.poll();
    if (node == Frontier.NONE) {
      if (radius < Double.POSITIVE_INFINITY) {
        graph.addRegion(nodes);
      }
      radius = Double.POSITIVE_INFINITY;
      return;
    }
    radius = nodes.cost(node);
    int cell = nodes.cell(node);
    double price = weighted ? graph.costOf(cell) : 1;
    int exits = graph.exits(cell, diagonal > 0);
    for (int direction = 0; exits != 0; direction++, exits >>= 1) {
      if ((exits & 1) != 0) {
        int next = graph.next(cell, direction);
        double cost = radius + (direction < 4 ? price : price * diagonal);
        if (nodes.improves(next, cost)) {
          nodes.add(next, node, cost, cost);
        }
      }
    }
  }
}
