package dev.pekoe.maps;

import dev.pekoe.motion.Position;

/**
 * One run of A*, with a {@link DistanceField} that grows from the goal while it runs. The field
 * shows early that a goal is walled in. It is also kept for the next search with that goal, which
 * then takes only steps that lie on a cheapest path. {@link GuidedSearch} and {@link DirectSearch}
 * find the same path faster where they apply.
 *
 * <p>Stored replays depend on which of several equally cheap paths is returned. That follows from
 * the order of the directions, the order of the {@link BucketQueue} and the rounding of each sum
 * here, so none of them may change. Leaving out steps that are on no cheapest path changes nothing:
 * such a step never becomes the parent of a node on a cheapest path, and never reorders those
 * nodes.
 */
final class PathSearch {
  /**
   * Two sums of 1 and √2 that are under {@link #LONGEST_PRUNED} are either equal but for rounding
   * of less than 1e-7, or differ by more than 1e-5. This lies between.
   */
  static final double TOLERANCE = 1e-6;

  private static final double LONGEST_PRUNED = 20_000;

  /** Below this cost, rounding is too small for one cheapest way to a cell to replace another. */
  static final double LONGEST_STABLE = 4096;

  /** A field that only one search has used advances once in this many steps of the search. */
  private static final int FIRST_PACE = 8;

  /** Each further search lets it advance faster, up to this many cells in a step. */
  static final int FASTEST_PACE = 8;

  static final Position[] NO_PATH = {};

  private final PathGraph graph;
  private final DistanceField field;
  private final Frontier nodes;
  private final double limit;

  /** Whether any step has been left out. */
  private boolean pruned;

  PathSearch(PathGraph graph, DistanceField field, Frontier nodes, double limit) {
    this.graph = graph;
    this.field = field;
    this.nodes = nodes;
    this.limit = limit;
  }

  /** What a path costs on an empty grid. */
  static double estimate(int across, int down, double diagonal) {
    return across + down - (diagonal > 0 ? (2 - diagonal) * Math.min(across, down) : 0);
  }

  /** The start must be in the grid, but need not be open. */
  Position[] findFrom(int start) {
    if (DirectSearch.suits(graph, field, start, limit)) {
      Position[] direct = new DirectSearch(graph, field, start, nodes.queue).find();
      if (direct != null) {
        return direct;
      }
    }
    nodes.clear();
    add(start, Frontier.NONE, 0);
    for (int steps = 1; graph.hasCosts() || field.costFrom(start) >= LONGEST_STABLE; steps++) {
      int node = nodes.poll();
      if (node == Frontier.NONE && !pruned && graph.isOpen(start)) {
        graph.addRegion(nodes);
      }
      if (node == Frontier.NONE || !(nodes.queue.priority <= limit)) {
        return NO_PATH;
      } else if (nodes.cell(node) == field.goal) {
        return pathTo(node);
      }
      expand(node);
      if (field.radius() <= limit + 1) {
        field.advanceTowards(start, field.uses > 0 ? field.uses : steps % FIRST_PACE == 0 ? 1 : 0);
      }
    }
    // Starting again is quicker than going on, now that the field has reached the start.
    return field.guided().findFrom(start, limit, nodes.queue);
  }

  private void expand(int node) {
    int cell = nodes.cell(node);
    double spent = nodes.cost(node);
    double remaining = field.costFrom(cell);
    if (isHopeless(cell, spent, Math.min(remaining, field.radius()))) {
      pruned = true;
      return;
    }
    // The field knows nothing of the game's own costs.
    boolean guided = !graph.hasCosts() && spent + remaining < LONGEST_PRUNED;
    pruned |= guided;
    int exits = guided ? field.cheapestExits(cell) : graph.exits(cell, field.diagonal > 0);
    for (int direction = 0; exits != 0; direction++, exits >>= 1) {
      if ((exits & 1) != 0) {
        int next = graph.next(cell, direction);
        double price = graph.costOf(next) * (direction < 4 ? 1 : field.diagonal);
        if (nodes.improves(next, spent + price)) {
          add(next, node, spent + price);
        }
      }
    }
  }

  /**
   * Whether no path through a cell can arrive within the limit, given the least that the rest
   * costs.
   */
  private boolean isHopeless(int cell, double spent, double least) {
    boolean tooFar =
        !graph.hasCosts() && limit < LONGEST_PRUNED && spent + least > limit + TOLERANCE;
    return (tooFar || least == Double.POSITIVE_INFINITY || graph.areApart(cell, field.goal))
        && graph.isOpen(cell);
  }

  private void add(int cell, int parent, double spent) {
    nodes.add(cell, parent, spent, spent + field.estimateFrom(cell));
  }

  private Position[] pathTo(int last) {
    int steps = 0;
    for (int node = nodes.parent(last); node != Frontier.NONE; node = nodes.parent(node)) {
      steps++;
    }
    Position[] path = new Position[Math.max(1, steps)];
    for (int i = path.length - 1, node = last; i >= 0; i--, node = nodes.parent(node)) {
      path[i] = graph.middleOf(nodes.cell(node));
    }
    return path;
  }
}
