package dev.pekoe.maps;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What searches have learned about a grid while its cells stay the same: which cells are open, the
 * distances to recent goals, and recent paths. It is no part of a world's state, and no answer
 * depends on what it holds.
 */
final class PathCache {
  private static final int MOST_FIELDS = 8;

  // Each of these is some tens of megabytes at most.
  private static final int MOST_FIELD_NODES = 1 << 19;
  private static final int MOST_CELLS = 1 << 22;
  private static final int MOST_PATH_CELLS = 1 << 16;

  /** All that an answer depends on besides the question. */
  record Version(
      Object cells,
      int firstColumn,
      int firstRow,
      int columns,
      int rows,
      double originX,
      double originY,
      double cellWidth,
      double cellHeight) {
    /** Null for a grid that does not tell when it changes. */
    static @Nullable Version of(TileGrid grid) {
      if (grid.edition() == 0) {
        return null;
      }
      // A layer's edition also changes with other layers, and with each restore.
      Object cells = grid instanceof LayerShapes layer ? layer.cellsVersion() : grid.edition();
      return new Version(
          cells,
          grid.firstColumn(),
          grid.firstRow(),
          grid.columns(),
          grid.rows(),
          grid.originX(),
          grid.originY(),
          grid.cellWidth(),
          grid.cellHeight());
    }
  }

  private record Question(int start, int goal, double diagonal, double limit) {
    // A record's own methods box each component in a browser, and every seeker asks on every tick.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Question that
          && start == that.start
          && goal == that.goal
          && diagonal == that.diagonal
          && limit == that.limit;
    }

    @Override
    public int hashCode() {
      return start * 0x9e3779b1 + goal;
    }
  }

  final PathGraph graph;

  private final @Nullable Version version;
  private final Frontier search = new Frontier();

  /** The most recently used is last. */
  private final List<DistanceField> fields = new ArrayList<>();

  private final Map<Question, Position[]> paths = new HashMap<>();
  private int pathCells;

  PathCache(PathGraph graph, @Nullable Version version) {
    this.graph = graph;
    this.version = version;
  }

  /** Whether it can still be used for a grid in some version. */
  boolean suits(Version now) {
    return now.equals(version) && graph.cells.limit() < MOST_CELLS;
  }

  List<Position> find(Position from, Position to, double diagonal, double limit) {
    int start = graph.cellAt(from);
    int goal = graph.cellAt(to);
    if (!graph.isInGrid(start) || !graph.isOpen(goal)) {
      return List.of();
    }
    graph.costOf(goal);
    Question question = new Question(start, goal, diagonal, limit);
    Position[] path = paths.get(question);
    if (path == null) {
      path = new PathSearch(graph, fieldOf(goal, diagonal, false), search, limit).findFrom(start);
      remember(question, path);
    }
    // The caller may change its list.
    return path.length == 0 ? List.of() : new ArrayList<>(Arrays.asList(path));
  }

  /** One cache must not mix weighted fields with others, unless every cost is 1. */
  DistanceField fieldOf(int goal, double diagonal, boolean weighted) {
    int held = 0;
    for (int i = fields.size() - 1; i >= 0; i--) {
      DistanceField field = fields.get(i);
      if (field.goal == goal && field.diagonal == diagonal) {
        fields.add(fields.remove(i));
        field.uses = Math.min(field.uses + 1, PathSearch.FASTEST_PACE);
        return field;
      }
      held += field.nodes.size();
    }
    while (held > MOST_FIELD_NODES) {
      held -= fields.remove(0).nodes.size();
    }
    Frontier nodes = fields.size() == MOST_FIELDS ? fields.remove(0).nodes : new Frontier();
    DistanceField field = new DistanceField(graph, goal, diagonal, weighted, nodes);
    fields.add(field);
    return field;
  }

  private void remember(Question question, Position[] path) {
    if (pathCells > MOST_PATH_CELLS) {
      paths.clear();
      pathCells = 0;
    }
    paths.put(question, path);
    pathCells += path.length + 1;
  }
}
