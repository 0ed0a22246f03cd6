package dev.pekoe.maps;

import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One run of A*, with a {@link DistanceField} that grows from the goal while it runs. The field
 * shows early that a goal is walled in. It is also kept for the next search with that goal, which
 * then takes only steps that lie on a cheapest path.
 *
 * <p>Stored replays depend on which of several equally cheap paths is returned. That follows from
 * the order of the directions, the order of the {@link Frontier} and the rounding of each sum here,
 * so none of them may change. Leaving out steps that are on no cheapest path changes nothing: such
 * a step never becomes the parent of a node on a cheapest path, and never reorders those nodes.
 */
final class PathSearch {
  /**
   * Two sums of 1 and √2 that are under {@link #LONGEST_PRUNED} are either equal but for rounding
   * of less than 1e-7, or differ by more than 1e-5. This lies between.
   */
  private static final double TOLERANCE = 1e-6;

  private static final double LONGEST_PRUNED = 20_000;

  /** A field that only one search has used advances once in this many steps of the search. */
  private static final int FIRST_PACE = 8;

  private final PathGraph graph;
  private final DistanceField field;
  private final Frontier nodes;
  private final double limit;
  private final int goalColumn;
  private final int goalRow;

  /** Whether any step has been left out. */
  private boolean pruned;

  PathSearch(PathGraph graph, DistanceField field, Frontier nodes, double limit) {
    this.graph = graph;
    this.field = field;
    this.nodes = nodes;
    this.limit = limit;
    goalColumn = graph.cells.column(field.goal);
    goalRow = graph.cells.row(field.goal);
  }

  /** The start must be in the grid, but need not be open. */
  List<Position> findFrom(int start) {
    nodes.clear();
    add(start, Frontier.NONE, 0);
    int steps = 0;
    for (int node = nodes.poll(); node != Frontier.NONE; node = nodes.poll()) {
      if (!(nodes.priority <= limit)) {
        return List.of();
      } else if (nodes.cell(node) == field.goal) {
        return pathTo(node);
      }
      expand(node);
      if ((field.shared || ++steps % FIRST_PACE == 0) && needsField(start)) {
        field.advance();
      }
    }
    if (!pruned && graph.isOpen(start)) {
      graph.addRegion(nodes);
    }
    return List.of();
  }

  private boolean needsField(int start) {
    return field.costFrom(start) > field.radius() && field.radius() <= limit + 1;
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
    int exits = graph.exits(cell, field.diagonal > 0);
    for (int direction = 0; exits != 0; direction++, exits >>= 1) {
      if ((exits & 1) != 0) {
        int next = graph.next(cell, direction);
        double price = graph.costOf(next) * (direction < 4 ? 1 : field.diagonal);
        if (nodes.improves(next, spent + price)
            && (!guided || price + field.costFrom(next) < remaining + TOLERANCE)) {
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
    int across = Math.abs(goalColumn - graph.cells.column(cell));
    int down = Math.abs(goalRow - graph.cells.row(cell));
    double saved = field.diagonal > 0 ? (2 - field.diagonal) * Math.min(across, down) : 0;
    nodes.add(cell, parent, spent, spent + (across + down - saved));
  }

  private List<Position> pathTo(int goal) {
    List<Position> path = new ArrayList<>();
    int node = goal;
    do {
      path.add(graph.middleOf(nodes.cell(node)));
      node = nodes.parent(node);
    } while (node != Frontier.NONE && nodes.parent(node) != Frontier.NONE);
    Collections.reverse(path);
    return path;
  }
}
