package dev.pekoe.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Sharing work between searches changes no answer, whatever happens to the map in between. */
class PathCacheTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 60);
  private static final Cell WALL = Cell.of(1);
  private static final double CLOSED = Double.POSITIVE_INFINITY;

  /** A random map that changes, with a few goals that many seekers share. */
  private static final class Chase {
    final Random random;
    final World world = new World(0, 60);
    final int side;
    final List<TileMap> maps;
    final List<Position> goals = new ArrayList<>();
    final List<Snapshot> snapshots = new ArrayList<>();
    final double[] costs;

    Chase(int seed) {
      random = new Random(seed * 7919L);
      side = 2 + random.nextInt(seed % 10 == 0 ? 90 : 30);
      maps = List.of(map(), map());
      Terrain.install(world, maps.get(0));
      costs =
          random
              .doubles((long) side * side)
              .map(n -> n < 0.1 ? CLOSED : n < 0.7 ? 1 : 2 * n)
              .toArray();
      for (int i = random.nextInt(4) == 0 ? 12 : 2; i > 0; i--) {
        goals.add(place());
      }
      snapshots.add(world.snapshot());
    }

    TileMap map() {
      double density = new double[] {0, 0.02, 0.1, 0.25, 0.4}[random.nextInt(5)];
      int fence = random.nextInt(2 * side);
      MapLayer.Filling walls =
          (x, y) -> x == fence || random.nextDouble() < density ? WALL : Cell.EMPTY;
      return TileMap.of(
          MapLayer.ofCells("walls", 2, side, side, walls).withOffset(random.nextInt(3), 0),
          MapLayer.ofCells("grass", 2, side, side, walls));
    }

    Position place() {
      return new Position(random.nextDouble(-1, 2 * side + 1), random.nextDouble(-1, 2 * side + 1));
    }

    void maybeChange() {
      Terrain terrain = Terrain.of(world);
      MapLayer layer = terrain.map().layers().get(random.nextInt(2));
      switch (random.nextInt(100)) {
        case 0, 1, 2 ->
            terrain.set(
                layer, random.nextInt(side), random.nextInt(side), Cell.of(random.nextInt(2)));
        case 3 -> snapshots.add(world.snapshot());
        case 4 -> world.restore(snapshots.get(random.nextInt(snapshots.size())));
        case 5 -> terrain.enter(maps.get(random.nextInt(2)));
        case 6, 7 -> goals.set(0, place());
        case 8, 9 -> costs[random.nextInt(costs.length)] = random.nextBoolean() ? CLOSED : 1.1;
        default -> {}
      }
    }

    void ask(boolean diagonal, boolean costly) {
      LayerShapes walls = LayerShapes.of(world, "walls");
      PathFinder.Cost cost = (column, row) -> costly ? costs[side * row + column] : 1;
      double limit =
          random.nextInt(3) > 0 ? CLOSED : random.nextInt(side) + random.nextInt(4) * Math.sqrt(2);
      PathFinder finder = diagonal ? PathFinder.of(walls).withDiagonals() : PathFinder.of(walls);
      finder = costly ? finder.withCost(cost) : finder;
      Position from = random.nextInt(8) == 0 ? goals.get(1) : place();
      Position to = goals.get(random.nextInt(goals.size()));
      List<Position> path = finder.within(limit).find(from, to);
      assertThat(path).isEqualTo(new PlainPathSearch(walls, diagonal, cost).find(from, to, limit));
      if (!path.isEmpty()) {
        if (random.nextInt(4) == 0) {
          checkFlow(finder, cost, from, to, path);
        }
        path.clear();
      } else if (limit == CLOSED) {
        assertThat(finder.towards(to).next(from)).isNull();
      }
    }

    /** A flow field leads there as cheaply, and as it would with nothing in the cache. */
    void checkFlow(
        PathFinder finder, PathFinder.Cost cost, Position from, Position to, List<Position> path) {
      FlowField flow = finder.towards(to);
      FlowField uncached = finder.withCost(cost).towards(to);
      List<Position> followed = new ArrayList<>();
      for (Position at = from; !at.equals(path.get(path.size() - 1)); ) {
        Position next = Objects.requireNonNull(flow.next(at));
        assertThat(uncached.next(at)).isEqualTo(next);
        followed.add(next);
        at = next;
      }
      assertThat(flow.cost(from)).isCloseTo(costOf(from, path, cost), within(1e-6));
      assertThat(flow.cost(from)).isCloseTo(costOf(from, followed, cost), within(1e-6));
    }

    double costOf(Position from, List<Position> path, PathFinder.Cost cost) {
      MapLayer layer = Terrain.of(world).map().layer("walls");
      double sum = 0;
      Position at = layer.middleOf(layer.columnAt(from.x()), layer.rowAt(from.y()));
      for (Position next : path) {
        sum +=
            cost.at(layer.columnAt(next.x()), layer.rowAt(next.y()))
                * Math.hypot(next.x() - at.x(), next.y() - at.y())
                / 2;
        at = next;
      }
      return sum;
    }
  }

  /** Counts the cells that are read. Its edition is the number of times that it was changed. */
  private static final class CountingGrid implements TileGrid {
    final List<TileShape> wall = List.of(TileShape.box(0, 0, 1, 1));
    int ringRadius;
    int reads;

    CountingGrid(int ringRadius) {
      this.ringRadius = ringRadius;
    }

    @Override
    public List<TileShape> shapesAt(int column, int row) {
      reads++;
      return Math.max(Math.abs(column - 20), Math.abs(row - 20)) == ringRadius ? wall : List.of();
    }

    @Override
    public int edition() {
      return ringRadius;
    }

    @Override
    public double cellWidth() {
      return 1;
    }

    @Override
    public double cellHeight() {
      return 1;
    }

    @Override
    public int columns() {
      return 1_000_000;
    }

    @Override
    public int rows() {
      return 1_000_000;
    }
  }

  @Test
  void everyPathIsTheOneThatPlainSearchGives() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Chase chase = new Chase(seed);
      for (int i = 0; i < 150; i++) {
        chase.maybeChange();
        chase.ask(chase.random.nextInt(4) > 0, chase.random.nextInt(6) == 0);
      }
    }
  }

  @Test
  void aWalledInGoalIsFoundOutQuicklyAndOnlyOnce() {
    CountingGrid grid = new CountingGrid(2);
    PathFinder finder = PathFinder.of(grid).withDiagonals();
    assertThat(finder.find(new Position(500, 500), new Position(20, 20))).isEmpty();
    assertThat(grid.reads).isLessThan(1000);
    grid.reads = 0;
    for (int seeker = 0; seeker < 200; seeker++) {
      assertThat(finder.find(new Position(30 + 100 * seeker, 900), new Position(21, 20))).isEmpty();
    }
    assertThat(grid.reads).isLessThanOrEqualTo(200);
    grid.ringRadius = 9;
    assertThat(finder.find(new Position(25, 20), new Position(20, 20))).hasSize(5);
  }

  @Test
  void aDiagonalCostOfItsOwnCrossesOpenGroundDirectly() {
    CountingGrid grid = new CountingGrid(1);
    PathFinder finder = PathFinder.of(grid).withDiagonals(Math.sqrt(2));
    assertThat(finder.find(new Position(50, 50), new Position(2050, 1050))).hasSize(2000);
    assertThat(grid.reads).isLessThan(10 * 2000);
    assertThat(finder.withDiagonals(1).towards(new Position(50, 50)).cost(new Position(57, 53)))
        .isEqualTo(7);
  }

  @Test
  void aFlowFieldAsksForEachCostOnceAndStopsAtItsLimit() {
    int[] asked = {0};
    FlowField flow =
        PathFinder.of(new CountingGrid(1))
            .withCost((column, row) -> ++asked[0] > 0 ? 2 : 1)
            .within(40)
            .towards(new Position(100, 100));
    for (int away = 0; away < 200; away++) {
      assertThat(flow.cost(new Position(100 + away, 100)))
          .isEqualTo(away <= 20 ? 2 * away : CLOSED);
    }
    assertThat(asked[0]).isLessThan(1300);
  }
}
