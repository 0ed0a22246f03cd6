package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/**
 * Swarms of mites. Each follows its neighbours, avoids crowds and leans towards the ship.
 * Neighbours are summed on a coarse grid, so the cost does not depend on how tightly they fly.
 */
final class Flock {
  static final int MITES_PER_NEST = 500;
  static final double RADIUS = 5;
  private static final int POURED_PER_TICK = 4;
  private static final double SPEED = 165;
  private static final double CELL = 60;
  private static final int COLUMNS = 35;
  private static final int ROWS = 21;

  /** The mites in a cell that they like best. They leave both emptier and fuller ones. */
  private static final int COMFORT = 12;

  private static final double ALIGNMENT = 0.07;
  private static final double PRESSURE = 0.003;
  private static final double HUNGER = 0.022;
  private static final double WALL_MARGIN = 70;
  private static final int POINTS = 5;
  private static final double BREAKS_PER_MITE = 0.04;
  private static final Burst POP = new Burst(1, 200, 5, 0.35, 0xffb3d6);

  /** Its bias bends its path to one side, so that a flock splits into streams. */
  record Mite(double bias) implements Component {}

  record Nest(int mitesLeft) implements Component {}

  private Flock() {}

  static void nest(World world, Position at) {
    // It has some to spare, so the swarm reaches its size even under fire.
    world.spawn(new Nest(2 * MITES_PER_NEST), new Hostile(), at);
    Sound.SWARM.play(world, at);
  }

  static void hatch(World world) {
    world
        .query(Nest.class, Position.class)
        .forEach(
            (entity, nest, at) -> {
              if (nest.mitesLeft() <= 0
                  || world.query(Mite.class).count() >= Wave.in(world).mites()) {
                world.despawn(entity);
              } else if (Arena.distance(at, Flight.position(world))
                  > Kind.NEST.radius + Arrivals.CLEARANCE) {
                pour(world, at, 30, POURED_PER_TICK);
                world.set(entity, new Nest(nest.mitesLeft() - POURED_PER_TICK));
              }
            });
  }

  static void pour(World world, Position from, double radius, int count) {
    for (int i = 0; i < count; i++) {
      double direction = world.random().between(0, Maths.TAU);
      world.spawn(
          new Mite(1.3 * Maths.sin(direction + from.x())),
          new Hostile(),
          Arena.ahead(from, direction, radius),
          Velocity.towards(direction, SPEED),
          new CircleCollider(RADIUS),
          new CollisionLayers(Arena.MITES, Arena.SHIP | Arena.SHOTS | Arena.ROCKS));
    }
  }

  static void swat(World world, Position at, double radius) {
    Arena.within(world, at, radius, Arena.MITES).forEach(mite -> kill(world, mite));
  }

  static void kill(World world, Entity mite) {
    Position at = Arena.at(world, mite);
    world.despawn(mite);
    Scoring.add(world, POINTS);
    Scoring.advance(world, BREAKS_PER_MITE);
    Shards.spill(world, at, world.random().chance(0.02) ? 1 : 0);
    Effects.of(world).burst(at, POP);
    Sound.MITE.play(world, at);
  }

  static void steer(World world) {
    for (Table table : world.query(Mite.class, Position.class, Velocity.class).tables()) {
      if (table.size() > 0) {
        steer(table, Flight.position(world), SPEED * Wave.pace(world), world.random());
      }
    }
  }

  private static void steer(Table table, Position ship, double speed, Rng random) {
    // The grid lies differently on each tick, or the flock would line up along it.
    double shiftX = random.between(1, 2);
    double shiftY = random.between(1, 2);
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    double[] dxs = VelocityColumns.of(table).dx;
    double[] dys = VelocityColumns.of(table).dy;
    double[] biases = MiteColumns.of(table).bias;
    int[] cells = new int[table.size()];
    int[] crowd = new int[COLUMNS * ROWS];
    double[] flowX = new double[crowd.length];
    double[] flowY = new double[crowd.length];
    for (int i = 0; i < cells.length; i++) {
      // A border of empty cells saves checking for edges below.
      cells[i] =
          Maths.floor(Maths.clamp(xs[i] / CELL + shiftX, 1, COLUMNS - 2))
              + COLUMNS * Maths.floor(Maths.clamp(ys[i] / CELL + shiftY, 1, ROWS - 2));
      crowd[cells[i]]++;
      flowX[cells[i]] += dxs[i];
      flowY[cells[i]] += dys[i];
    }
    for (int i = 0; i < cells.length; i++) {
      int cell = cells[i];
      double toX = ship.x() - xs[i];
      double toY = ship.y() - ys[i];
      double hunger = HUNGER / (Maths.length(toX, toY) + 1);
      double follow = ALIGNMENT / (crowd[cell] * speed);
      double dx =
          dxs[i] / speed
              + follow * flowX[cell]
              + PRESSURE * (unease(crowd[cell - 1]) - unease(crowd[cell + 1]))
              + hunger * (toX - biases[i] * toY)
              + fromWalls(xs[i], Arena.WIDTH);
      double dy =
          dys[i] / speed
              + follow * flowY[cell]
              + PRESSURE * (unease(crowd[cell - COLUMNS]) - unease(crowd[cell + COLUMNS]))
              + hunger * (toY + biases[i] * toX)
              + fromWalls(ys[i], Arena.HEIGHT);
      double scale = speed / (Maths.length(dx, dy) + 0.02 * biases[i] * biases[i] + 1e-9);
      dxs[i] = dx * scale;
      dys[i] = dy * scale;
      xs[i] = Maths.clamp(xs[i], 2 * RADIUS, Arena.WIDTH - 2 * RADIUS);
      ys[i] = Maths.clamp(ys[i], 2 * RADIUS, Arena.HEIGHT - 2 * RADIUS);
    }
  }

  private static int unease(int crowd) {
    return Math.abs(crowd - COMFORT);
  }

  private static double fromWalls(double place, double length) {
    return 0.003
        * (place < WALL_MARGIN
            ? WALL_MARGIN - place
            : place > length - WALL_MARGIN ? length - WALL_MARGIN - place : 0);
  }
}
