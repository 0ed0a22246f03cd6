package dev.pekoe.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Crossing open ground many cells at a time gives the path that plain A* gives. */
class DirectSearchTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 60);
  private static final double NO_LIMIT = Double.MAX_VALUE;

  private static LayerShapes walls(int columns, int rows, MapLayer.Filling filling) {
    World world = new World(0, 60);
    Terrain.install(world, TileMap.of(MapLayer.ofCells("walls", 1, columns, rows, filling)));
    return LayerShapes.of(world, "walls");
  }

  @Test
  void everyWayAcrossEmptyGroundIsThatOfPlainSearch() {
    LayerShapes walls = walls(4100, 300, (column, row) -> Cell.EMPTY);
    Random random = new Random(1);
    for (int seed = 0; seed < SEEDS; seed++) {
      // Long, thin areas pass the high powers of two without being slow for the plain search.
      int across = 1 + random.nextInt(seed % 10 == 0 ? 4000 : 280);
      int down = random.nextInt(across > 280 ? 12 : 280);
      Position from = new Position(3, 5);
      Position to = new Position(3 + across, 5 + down);
      PathGraph graph = new PathGraph(walls, null);
      DistanceField field =
          new DistanceField(graph, graph.cellAt(to), DirectSearch.DIAGONAL, false, new Frontier());
      assertThat(new DirectSearch(graph, field, graph.cellAt(from), new BucketQueue()).find())
          .isEqualTo(
              new PlainPathSearch(walls, true, (column, row) -> 1)
                  .find(from, to, NO_LIMIT)
                  .toArray(Position[]::new));
      assertThat(graph.reads()).as("cells read one by one").isLessThan(10);
    }
  }

  @Test
  void soIsEveryWayAmongRocksAndMud() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      int side = 40 + random.nextInt(110);
      double rocks = new double[] {0.001, 0.01, 0.05}[seed % 3];
      LayerShapes walls =
          walls(side, side, (x, y) -> random.nextDouble() < rocks ? Cell.of(1) : Cell.EMPTY);
      double mud = new double[] {1, 1 + 1e-12, 1.002, 3, Double.POSITIVE_INFINITY}[seed % 5];
      PathFinder.Cost cost = (column, row) -> (column * column + 7 * row) % 97 == 0 ? mud : 1;
      PathFinder finder = PathFinder.of(walls).withDiagonals();
      for (int i = 0; i < 8; i++) {
        Position from = new Position(random.nextInt(side), random.nextInt(side));
        Position to = new Position(random.nextInt(side), random.nextInt(side));
        assertThat((mud == 1 ? finder : finder.withCost(cost)).find(from, to))
            .isEqualTo(new PlainPathSearch(walls, true, cost).find(from, to, NO_LIMIT));
      }
    }
  }

  @Test
  void aWalledInGoalFarAwayIsNoticedBeforeTheAreaIsRead() {
    int[] asked = {0};
    PathFinder finder =
        PathFinder.of(walls(1010, 510, (column, row) -> Cell.EMPTY))
            .withDiagonals()
            .withCost(
                (column, row) -> {
                  asked[0]++;
                  int away = Math.max(Math.abs(column - 1000), Math.abs(row - 500));
                  return away == 3 ? Double.POSITIVE_INFINITY : 1;
                });
    assertThat(finder.find(new Position(0, 0), new Position(1000, 500))).isEmpty();
    assertThat(asked[0]).isLessThan(10_000);
  }
}
