package dev.pekoe.maps;

import org.jspecify.annotations.Nullable;

/**
 * The cost of getting to one goal, found by Dijkstra's algorithm from the goal outwards. It runs a
 * cell at a time and always in the same order, so how far it has run changes no answer.
 */
final class DistanceField {
  final int goal;
  final int goalColumn;
  final int goalRow;

  /** The length of a diagonal step, or 0 if there are none. */
  final double diagonal;

  /** A node's parent is the next step towards the goal. */
  final Frontier nodes;

  /** How many earlier searches have used it, up to a limit. */
  int uses;

  private final PathGraph graph;
  private final boolean weighted;

  /** Every cell that costs no more than this is settled. It is infinite once all of them are. */
  private double radius;

  private @Nullable GuidedSearch guided;

  /** The goal must be open. Unless the field is weighted, it takes every cell's cost to be 1. */
  DistanceField(PathGraph graph, int goal, double diagonal, boolean weighted, Frontier nodes) {
    this.graph = graph;
    this.goal = goal;
    goalColumn = graph.cells.column(goal);
    goalRow = graph.cells.row(goal);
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

  /** The cost from a cell to the goal if it is settled, and otherwise the least that it can be. */
  double leastCostFrom(int cell) {
    return Math.min(costFrom(cell), radius);
  }

  /** Whether a cell is open, and already known to have no path to the goal. */
  boolean isCutOff(int cell) {
    return graph.areApart(cell, goal) && graph.isOpen(cell);
  }

  /** The directions from a settled cell that lie on a cheapest path, if every cell costs 1. */
  int cheapestExits(int cell) {
    double most = costFrom(cell) + PathSearch.TOLERANCE;
    int cheapest = 0;
    int exits = graph.exits(cell, diagonal > 0);
    for (int direction = 0; exits != 0; direction++, exits >>= 1) {
      if ((exits & 1) != 0
          && (direction < 4 ? 1 : diagonal) + costFrom(graph.next(cell, direction)) < most) {
        cheapest |= 1 << direction;
      }
    }
    return cheapest;
  }

  /** What a path from a cell would cost on an empty grid. */
  double estimateFrom(int cell) {
    int across = Math.abs(goalColumn - graph.cells.column(cell));
    int down = Math.abs(goalRow - graph.cells.row(cell));
    return PathSearch.estimate(across, down, diagonal);
  }

  GuidedSearch guided() {
    if (guided == null) {
      guided = new GuidedSearch(graph, this);
    }
    return guided;
  }

  /** Settles up to some number of cells, unless or until one cell is settled. */
  void advanceTowards(int cell, int most) {
    for (int i = 0; i < most && costFrom(cell) > radius; i++) {
      advance();
    }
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
  private void advance() {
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
