package dev.pekoe.maps;

import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/**
 * The way to one goal from every cell, for a crowd that shares the goal. One search serves them
 * all, and it runs only as far as the furthest seeker. Get one from {@link PathFinder#towards} in
 * each tick, and do not keep it, since it may not see later changes to the grid or the costs.
 *
 * <pre>{@code
 * FlowField toHero = finder.towards(world.get(hero, Position.class));
 * Position next = toHero.next(world.get(slime, Position.class));
 * }</pre>
 */
public final class FlowField {
  /** The first step of a cheapest path, and the cost of the whole path. */
  private record Route(@Nullable Position next, double cost) {}

  private static final Route NO_ROUTE = new Route(null, Double.POSITIVE_INFINITY);

  private final PathFinder finder;
  private final Position goal;

  /** Used where the finder can keep nothing between calls. */
  private final PathCache own;

  FlowField(PathFinder finder, Position goal, PathCache own) {
    this.finder = finder;
    this.goal = goal;
    this.own = own;
    own.graph.cellAt(goal);
  }

  /**
   * The middle of the next cell on a cheapest path from a place, or null if there is no path. In
   * the goal's cell it is the middle of that cell. Where several paths are equally cheap, it may
   * choose another than {@link PathFinder#find} does.
   */
  public @Nullable Position next(Position from) {
    return routeFrom(from).next();
  }

  /** The cost of a cheapest path from a place, or infinity if there is none. */
  public double cost(Position from) {
    return routeFrom(from).cost();
  }

  private Route routeFrom(Position from) {
    return finder.withCache(() -> own, cache -> route(cache, cache.graph.cellAt(from)));
  }

  private Route route(PathCache cache, int start) {
    PathGraph graph = cache.graph;
    int end = graph.cellAt(goal);
    if (!graph.isInGrid(start) || !graph.isOpen(end)) {
      return NO_ROUTE;
    }
    DistanceField field = cache.fieldOf(end, finder.diagonal, true);
    if (!graph.isOpen(start)) {
      return routeOutOfWall(graph, field, start);
    }
    double cost = field.settle(start, finder.limit);
    if (cost == Double.POSITIVE_INFINITY) {
      return NO_ROUTE;
    }
    Frontier nodes = field.nodes;
    int next = start == end ? end : nodes.cell(nodes.parent(nodes.nodeOf(start)));
    return new Route(graph.middleOf(next), cost);
  }

  /** A seeker can stand in a closed cell, such as on a slope, and steps to its best neighbour. */
  private Route routeOutOfWall(PathGraph graph, DistanceField field, int start) {
    Route best = NO_ROUTE;
    int exits = graph.exits(start, finder.diagonal > 0);
    for (int direction = 0; exits != 0; direction++, exits >>= 1) {
      if ((exits & 1) != 0) {
        int next = graph.next(start, direction);
        double cost =
            graph.costOf(next) * (direction < 4 ? 1 : finder.diagonal)
                + field.settle(next, finder.limit);
        best =
            cost < best.cost() && cost <= finder.limit
                ? new Route(graph.middleOf(next), cost)
                : best;
      }
    }
    return best;
  }
}
