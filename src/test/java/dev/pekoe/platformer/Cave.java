package dev.pekoe.platformer;

import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A random closed level of slopes, ceilings and ledges, with lifts, crates and restless heroes. */
final class Cave {
  private static final int COLUMNS = 16;
  private static final double FLOOR = 400;

  final Landscape land;
  final List<Entity> bodies = new ArrayList<>();
  final List<Entity> lifts = new ArrayList<>();

  private final List<Entity> heroes = new ArrayList<>();
  private final Random random;

  /** Whole numbers make shapes meet exactly at corners and joins. */
  private final boolean whole;

  Cave(long seed, boolean withLifts) {
    random = new Random(seed);
    land = new Landscape(COLUMNS, Landscape.tickRate(seed));
    whole = random.nextBoolean();
    dig();
    for (int i = withLifts ? random.nextInt(1, 4) : 0; i > 0; i--) {
      Entity lift = land.lift(number(32, 224), number(FLOOR - 80, FLOOR), number(16, 64));
      lifts.add(lift);
      if (random.nextBoolean()) {
        land.world.add(lift, new OneWay());
      }
    }
    for (int i = random.nextInt(4, 24); i > 0; i--) {
      addBody();
    }
  }

  private void dig() {
    double floor = FLOOR;
    double ceiling = FLOOR - 120;
    land.floor(0, 1, 1);
    land.floor(COLUMNS - 1, 1, 1);
    for (int column = 1; column < COLUMNS - 1; column++) {
      floor = random.nextInt(6) == 0 ? next(floor, FLOOR - 40, FLOOR + 40) : floor;
      double nextFloor = next(floor, FLOOR - 40, FLOOR + 40);
      double nextCeiling = next(ceiling, FLOOR - 140, nextFloor - 8);
      land.floor(column, floor, nextFloor);
      land.ceiling(column, ceiling, nextCeiling);
      if (random.nextInt(5) == 0) {
        land.ledge(column, number(FLOOR - 80, FLOOR));
      }
      floor = nextFloor;
      ceiling = nextCeiling;
    }
  }

  private double next(double y, double least, double most) {
    double rise = new double[] {0, 16, 16, 48}[random.nextInt(4)];
    return Math.max(least, Math.min(most, rise == 0 ? y : y + number(-rise, rise)));
  }

  private void addBody() {
    Entity body =
        land.walker(number(24, 232), number(FLOOR - 100, FLOOR), number(4, 32), number(4, 32));
    if (land.overlaps(land.box(body, 0.01))
        || bodies.stream().anyMatch(other -> meets(body, other))
        || lifts.stream().anyMatch(other -> meets(body, other))) {
      land.world.despawn(body);
      return;
    }
    bodies.add(body);
    int kind = random.nextInt(6);
    if (kind > 0) {
      land.world.add(body, new Solid());
    }
    if (kind == 1) {
      land.world.add(body, new OneWay());
    }
    if (kind > 2) {
      land.world.add(body, new Pushable(number(20, 200)));
      return;
    }
    heroes.add(body);
    List.of(new Run(number(40, 400), 2000, 800, 0.65), new Jump(), new Dash())
        .forEach(move -> land.world.add(body, move));
    if (random.nextBoolean()) {
      List.of(new WallSlide(), new WallJump(), new CornerCorrection(), new LiftMomentum())
          .forEach(move -> land.world.add(body, move));
    }
  }

  private boolean meets(Entity a, Entity b) {
    return land.box(a, 0.01).intersects(land.box(b, 0));
  }

  /** Plays a tick, and now and then sends a hero or a lift another way. */
  void tick() {
    for (Entity hero : heroes) {
      if (random.nextInt(20) == 0) {
        land.world.set(
            hero,
            new Intent(
                random.nextInt(-1, 2),
                random.nextInt(-1, 2),
                random.nextInt(3) == 0,
                random.nextInt(8) == 0));
      }
    }
    for (Entity lift : lifts) {
      if (random.nextInt(40) == 0) {
        double dx = number(32, 224) - land.at(lift).x();
        double dy = number(FLOOR - 100, FLOOR + 20) - land.at(lift).y();
        land.world.set(lift, new Velocity(dx * random.nextInt(2), dy * random.nextInt(3)));
      }
    }
    land.run(1);
  }

  private double number(double least, double most) {
    double value = random.nextDouble(least, most);
    return whole ? Math.max(least, 4 * Math.rint(value / 4)) : value;
  }
}
