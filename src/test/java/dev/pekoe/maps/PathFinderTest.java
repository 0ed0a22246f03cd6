package dev.pekoe.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PathFinderTest {
  private static PathFinder on(MapLayer layer) {
    World world = new World(0, 60);
    Terrain.install(world, TileMap.of(layer));
    return PathFinder.of(LayerShapes.of(world, layer.name()));
  }

  private static PathFinder on(String... lines) {
    return on(MapLayer.ofText("walls", 2, Map.of('#', Cell.of(1)), lines));
  }

  private static Position cell(int column, int row) {
    return new Position(2 * column + 1, 2 * row + 1);
  }

  @Test
  void aPathGoesRoundWallsAndCutsNoCorner() {
    PathFinder finder = on(".#.", "...", "...");
    List<Position> around = List.of(cell(0, 1), cell(1, 1), cell(2, 1), cell(2, 0));
    assertThat(finder.find(cell(0, 0), cell(2, 0))).isEqualTo(around);
    assertThat(finder.withDiagonals().find(cell(0, 0), cell(2, 0))).isEqualTo(around);
    assertThat(finder.withDiagonals().find(cell(0, 1), cell(1, 2))).containsExactly(cell(1, 2));
    assertThat(finder.find(cell(0, 0), cell(0, 0))).containsExactly(cell(0, 0));
  }

  @Test
  void thereIsNoWayIntoAWallOutOfTheGridOrPastTheLimit() {
    PathFinder finder = on("...#.");
    for (int column : new int[] {3, 4, 5, -1}) {
      assertThat(finder.find(cell(0, 0), cell(column, 0))).isEmpty();
    }
    assertThat(finder.within(2).find(cell(0, 0), cell(2, 0))).hasSize(2);
    assertThat(finder.within(1.9).find(cell(0, 0), cell(2, 0))).isEmpty();
    assertThatThrownBy(() -> finder.withCost((column, row) -> 0).find(cell(0, 0), cell(2, 0)))
        .hasMessageContaining("must be 1 or more");
  }

  @Property(seed = "61", tries = 200)
  void aPathIsAsCheapAsAnyThatASearchOfEveryCellFinds(@ForAll long seed) {
    Random random = new Random(seed);
    boolean diagonal = random.nextBoolean();
    double closed = Double.POSITIVE_INFINITY;
    double[] costs = random.ints(100, 0, 5).mapToDouble(n -> n == 0 ? closed : n).toArray();
    int start = random.nextInt(100);
    int goal = (start + random.nextInt(1, 100)) % 100;
    costs[start] = 1;
    double[] cheapest = new double[100];
    Arrays.fill(cheapest, closed);
    cheapest[start] = 0;
    for (int round = 0; round < 60 * 100; round++) {
      int from = round % 100;
      for (int to = Math.max(0, from - 11); to <= Math.min(99, from + 11); to++) {
        cheapest[to] = Math.min(cheapest[to], cheapest[from] + step(costs, from, to, diagonal));
      }
    }
    PathFinder finder =
        on(MapLayer.ofCells(
                "walls", 2, 10, 10, (c, r) -> Cell.of(costs[10 * r + c] == closed ? 1 : 0)))
            .withCost((column, row) -> costs[10 * row + column]);
    double limit = random.nextBoolean() ? closed : random.nextInt(30) + 0.001;
    Position inStart = new Position(2 * (start % 10 + random.nextDouble()), start / 10 * 2);
    List<Position> path =
        (diagonal ? finder.withDiagonals() : finder)
            .within(limit)
            .find(inStart, cell(goal % 10, goal / 10));
    double spent = path.isEmpty() ? closed : 0;
    int from = start;
    for (Position middle : path) {
      int to = (int) (10 * (middle.y() - 1) + middle.x() - 1) / 2;
      spent += step(costs, from, to, diagonal);
      from = to;
    }
    assertThat(spent).isCloseTo(cheapest[goal] <= limit ? cheapest[goal] : closed, within(1e-6));
  }

  private static double step(double[] costs, int from, int to, boolean diagonal) {
    int across = to % 10 - from % 10;
    int down = to / 10 - from / 10;
    if (Math.abs(across) + Math.abs(down) == 1) {
      return costs[to];
    }
    boolean corner = diagonal && Math.abs(across * down) == 1;
    return corner && Double.isFinite(costs[from + across] + costs[to - across])
        ? Math.sqrt(2) * costs[to]
        : Double.POSITIVE_INFINITY;
  }
}
