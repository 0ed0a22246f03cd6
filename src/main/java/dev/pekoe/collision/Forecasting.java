package dev.pekoe.collision;

import dev.pekoe.ecs.World;

/**
 * Spares a crowd that moves in straight lines a fresh search on every tick. One {@link Forecast} is
 * in use while the next is made, a part on each tick, and only the strays, which have left their
 * course since, are searched for. When too many turn, it rests. Only the time that a tick takes
 * depends on it: a pair that rounding could decide either way gets the exact test.
 */
final class Forecasting {
  /** Fewer are searched in no time. */
  static final int FEWEST_SHAPES = 500;

  /** A stray costs about three times what a shape does in a fresh search. */
  private static final int SHAPES_PER_STRAY = 4;

  /** Enough that trying again costs a scene in which all turn under 1% of its time. */
  static final int TICKS_OF_REST = 60;

  private final Shapes shapes;
  private final Courses courses;
  private final Forecaster forecaster;
  private final Grids strayGrids;
  private final IntList strays = new IntList();
  private Forecast present;
  private Forecast next;

  /** Whether {@link #present} has been made. */
  private boolean ready;

  /** Which of a forecast's ticks comes next. Below -1 it rests, and at -1 it takes the courses. */
  private int tick = -1;

  Forecasting(Shapes shapes, Grids strayGrids) {
    this.shapes = shapes;
    this.strayGrids = strayGrids;
    courses = new Courses(shapes);
    forecaster = new Forecaster(shapes, courses);
    present = new Forecast(strayGrids.another());
    next = new Forecast(strayGrids.another());
  }

  /** Whether the next detection is likely to use a forecast. */
  boolean isReady() {
    return ready;
  }

  /** Fills an empty list with the pairs among all shapes, or returns false and leaves it empty. */
  boolean findPairs(World world, IntList all, Pairs pairs) {
    if (all.size < FEWEST_SHAPES) {
      return false;
    } else if (tick < 0) {
      if (tick++ == -1) {
        courses.follow(world, -1, strays);
      }
      return false;
    }
    int now = tick;
    courses.follow(world, ready ? Forecast.TICKS + now : now, strays);
    // Before the first forecast, one tick's turns tell how many strays it would end with.
    int foreseen = ready || now > 0 ? 0 : 2 * Forecast.TICKS * courses.turned;
    if (SHAPES_PER_STRAY * (strays.size + foreseen) > all.size
        || !forecaster.work(now, all, next)) {
      ready = false;
      tick = -TICKS_OF_REST;
      return false;
    }
    Forecast inUse = ready ? present : null;
    // First, since too many contacts make the offers throw.
    moveOn();
    if (inUse != null) {
      offerPairs(inUse, now, pairs);
    }
    return inUse != null;
  }

  private void moveOn() {
    if (++tick == Forecast.TICKS) {
      Forecast spent = present;
      present = next;
      next = spent;
      ready = true;
      tick = 0;
    }
  }

  private void offerPairs(Forecast forecast, int now, Pairs pairs) {
    forecast.offerPairs(now, courses.ages, pairs);
    for (int i = 0; i < strays.size; i++) {
      forecast.offerPairsOf(strays.values[i], now, shapes, courses.ages, pairs);
    }
    strayGrids.count = 0;
    strayGrids.add(shapes.areas, strays);
    strayGrids.findPairs(shapes.areas, 0, 0, 1, pairs);
  }
}
