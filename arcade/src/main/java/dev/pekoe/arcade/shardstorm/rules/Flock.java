package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.MiteColumns;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;

/**
 * Flies the mites. Each follows its neighbours, avoids crowds and leans towards the ship.
 * Neighbours are summed on a coarse grid, so the cost does not depend on how tightly they fly.
 */
final class Flock {
  private static final double CELL = 60;

  /** The arena, and a border of empty cells that saves checking for edges. */
  private static final int COLUMNS = 35;

  private static final int ROWS = 21;

  private final PositionColumns position;
  private final VelocityColumns velocity;
  private final double[] biases;

  /** By row: the cell that a mite is in. */
  private final int[] cells;

  /** By cell: how many mites it has, and the sum of their velocities. */
  private final int[] crowd = new int[COLUMNS * ROWS];

  private final double[] flowX = new double[COLUMNS * ROWS];
  private final double[] flowY = new double[COLUMNS * ROWS];

  private Flock(Table table) {
    position = PositionColumns.of(table);
    velocity = VelocityColumns.of(table);
    biases = MiteColumns.of(table).bias;
    cells = new int[table.size()];
  }

  static void steer(World world) {
    for (Table table : world.query(Mite.class, Position.class, Velocity.class).tables()) {
      Flock flock = new Flock(table);
      flock.count(world.random());
      List<Ship> ships = Ship.flying(world);
      Position last = ships.get(ships.size() - 1).at();
      flock.turn(ships.get(0).at(), last, Mite.SPEED * Waves.pace(world));
    }
  }

  private void count(Rng random) {
    // The grid lies differently on each tick, or the flock would line up along it.
    double shiftX = random.between(1, 2);
    double shiftY = random.between(1, 2);
    for (int i = 0; i < cells.length; i++) {
      int column = Maths.floor(Maths.clamp(position.x[i] / CELL + shiftX, 1, COLUMNS - 2));
      int row = Maths.floor(Maths.clamp(position.y[i] / CELL + shiftY, 1, ROWS - 2));
      int cell = column + COLUMNS * row;
      cells[i] = cell;
      crowd[cell]++;
      flowX[cell] += velocity.dx[i];
      flowY[cell] += velocity.dy[i];
    }
  }

  /** With one ship, both places are the same. */
  private void turn(Position first, Position second, double speed) {
    double[] xs = position.x;
    double[] ys = position.y;
    double[] dxs = velocity.dx;
    double[] dys = velocity.dy;
    for (int i = 0; i < cells.length; i++) {
      int cell = cells[i];
      Position ship = squaredDistance(i, second) < squaredDistance(i, first) ? second : first;
      double toX = ship.x() - xs[i];
      double toY = ship.y() - ys[i];
      double hunger = Mite.HUNGER / (Maths.length(toX, toY) + 1);
      double follow = Mite.ALIGNMENT / (crowd[cell] * speed);
      double dx =
          dxs[i] / speed
              + follow * flowX[cell]
              + Mite.PRESSURE * (unease(cell - 1) - unease(cell + 1))
              + hunger * (toX - biases[i] * toY)
              + Mite.WALL_FEAR * outOfMargin(xs[i], Arena.WIDTH);
      double dy =
          dys[i] / speed
              + follow * flowY[cell]
              + Mite.PRESSURE * (unease(cell - COLUMNS) - unease(cell + COLUMNS))
              + hunger * (toY + biases[i] * toX)
              + Mite.WALL_FEAR * outOfMargin(ys[i], Arena.HEIGHT);
      double scale = speed / (Maths.length(dx, dy) + 0.02 * biases[i] * biases[i] + 1e-9);
      dxs[i] = dx * scale;
      dys[i] = dy * scale;
      xs[i] = Maths.clamp(xs[i], 2 * Mite.RADIUS, Arena.WIDTH - 2 * Mite.RADIUS);
      ys[i] = Maths.clamp(ys[i], 2 * Mite.RADIUS, Arena.HEIGHT - 2 * Mite.RADIUS);
    }
  }

  private double squaredDistance(int row, Position to) {
    double across = to.x() - position.x[row];
    double down = to.y() - position.y[row];
    return across * across + down * down;
  }

  private int unease(int cell) {
    return Math.abs(crowd[cell] - Mite.COMFORT);
  }

  /** The step along one axis that would take a mite out of the margin by the walls. */
  private static double outOfMargin(double place, double length) {
    return Maths.clamp(place, Mite.WALL_MARGIN, length - Mite.WALL_MARGIN) - place;
  }
}
