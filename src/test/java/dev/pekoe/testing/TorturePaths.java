package dev.pekoe.testing;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.maps.FlowField;
import dev.pekoe.maps.PathFinder;
import dev.pekoe.motion.Position;
import java.util.List;

/** The part of {@link TortureGame} that feeds paths and flow fields into the state. */
final class TorturePaths {
  record Route(double digest) implements State {}

  private static final int SIDE = 60;

  private static final class Pillars implements TileGrid {
    private static final List<TileShape> WALL = List.of(TileShape.box(0, 0, 1, 1));

    @Override
    public List<TileShape> shapesAt(int column, int row) {
      return (column * column + 3 * row) % 7 == 0 || row == 50 ? WALL : List.of();
    }

    @Override
    public int edition() {
      return 1;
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
      return SIDE;
    }

    @Override
    public int rows() {
      return SIDE;
    }
  }

  private static final PathFinder FINDER = PathFinder.of(new Pillars()).withDiagonals();

  private TorturePaths() {}

  static void seek(World world) {
    if (world.tick() % 100 != 99) {
      return;
    }
    int turn = world.tick() / 100;
    int stay = turn / 4;
    Position from = new Position(turn * 37 % SIDE, turn * 11 % SIDE);
    Position to = new Position(stay * 23 % SIDE, stay * 17 % SIDE);
    FlowField flow = FINDER.withCost((column, row) -> 1 + column / 7.0).towards(to);
    double digest = world.hasState(Route.class) ? world.state(Route.class).digest() / 2 : 0;
    digest += Math.min(flow.cost(from), 1000);
    for (Position cell : FINDER.find(from, to)) {
      digest = 0.99 * digest + cell.x() + SIDE * cell.y();
    }
    world.setState(new Route(digest));
  }
}
