package dev.pekoe.maps;

import dev.pekoe.motion.Position;
import java.util.Arrays;

/**
 * Finds the path that {@link PathSearch} would, from a cell that a {@link DistanceField} has
 * settled. It takes only the steps that lie on a cheapest path, and works those out once for all
 * seekers. Cells go by their nodes in the field, and the search numbers its own visits to them.
 */
final class GuidedSearch {
  private static final int GOAL = 0;

  /** Follows a node's last step. */
  private static final int END = -1;

  private final PathGraph graph;
  private final DistanceField field;

  /** A step is twice the node that it leads to, plus 1 if it is diagonal. Place 0 is unused. */
  private int[] steps = new int[16];

  private int stepCount = 1;

  // By node. The place of its first step is 0 until a search has left it.
  private int[] firstSteps = {};
  private double[] estimates = {};
  private int[] lastVisits = {};

  // By visit.
  private int[] nodes = {};
  private int[] parents = {};
  private double[] costs = {};

  GuidedSearch(PathGraph graph, DistanceField field) {
    this.graph = graph;
    this.field = field;
  }

  /** The start's cost must be under {@link PathSearch#LONGEST_STABLE}. */
  Position[] findFrom(int start, double limit, BucketQueue queue) {
    if (nodes.length < field.nodes.size()) {
      grow();
    }
    int first = field.nodes.nodeOf(start);
    nodes[0] = first;
    costs[0] = 0;
    queue.clear();
    queue.add(field.estimateFrom(start));
    int visits = 1;
    for (int visit = queue.poll(); queue.priority <= limit; visit = queue.poll()) {
      int node = nodes[visit];
      if (node == GOAL) {
        return pathTo(visit);
      } else if (firstSteps[node] == 0) {
        listSteps(node);
      }
      for (int at = firstSteps[node]; steps[at] != END; at++) {
        int next = steps[at] >> 1;
        // An entry from an earlier search does not point back, so none needs clearing.
        if (lastVisits[next] >= visits || nodes[lastVisits[next]] != next) {
          double cost = costs[visit] + ((steps[at] & 1) == 0 ? 1 : field.diagonal);
          nodes[visits] = next;
          parents[visits] = visit;
          costs[visits] = cost;
          lastVisits[next] = visits++;
          queue.add(cost + estimates[next]);
        }
      }
    }
    return PathSearch.NO_PATH;
  }

  private void listSteps(int node) {
    if (stepCount + 9 > steps.length) {
      steps = Arrays.copyOf(steps, 2 * steps.length);
    }
    firstSteps[node] = stepCount;
    int cell = field.nodes.cell(node);
    int exits = field.cheapestExits(cell);
    for (int direction = 0; exits != 0; direction++, exits >>= 1) {
      if ((exits & 1) != 0) {
        int to = graph.next(cell, direction);
        int next = field.nodes.nodeOf(to);
        estimates[next] = field.estimateFrom(to);
        steps[stepCount++] = 2 * next + (direction < 4 ? 0 : 1);
      }
    }
    steps[stepCount++] = END;
  }

  private Position[] pathTo(int goal) {
    int length = 0;
    for (int visit = goal; visit != 0; visit = parents[visit]) {
      length++;
    }
    Position[] path = new Position[Math.max(1, length)];
    for (int i = path.length - 1, visit = goal; i >= 0; i--, visit = parents[visit]) {
      path[i] = graph.middleOf(field.nodes.cell(nodes[visit]));
    }
    return path;
  }

  private void grow() {
    int length = field.nodes.size() + field.nodes.size() / 2;
    firstSteps = Arrays.copyOf(firstSteps, length);
    estimates = Arrays.copyOf(estimates, length);
    lastVisits = new int[length];
    nodes = new int[length];
    parents = new int[length];
    costs = new double[length];
  }
}
