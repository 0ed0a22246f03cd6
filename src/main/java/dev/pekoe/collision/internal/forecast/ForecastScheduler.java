package dev.pekoe.collision.internal.forecast;

import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.broadphase.HierarchicalGrid;
import dev.pekoe.collision.internal.broadphase.PairBuffer;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.World;

/**
 * Spares a crowd that moves in straight lines a fresh search on every tick. One {@link Forecast} is
 * in use while the next is built, a part on each tick, and only the shapes that have left their
 * paths are searched for. When too many have, forecasting pauses. Only the time that a tick takes
 * depends on it: a pair that rounding could decide either way gets the exact test.
 */
public final class ForecastScheduler {
  /** Below this count, a fresh search costs too little to matter. */
  static final int MIN_SHAPES = 500;

  /** A shape that is off its path costs about three times what one does in a fresh search. */
  private static final int MIN_SHAPES_PER_OFF_PATH = 4;

  /** Long enough that trying again costs under 1% of the time, in a scene where all shapes turn. */
  public static final int PAUSE_TICKS = 60;

  private final BroadPhase broadPhase;
  private final ShapeStore shapes;
  private final LinearPaths paths;
  private final ForecastBuilder builder;
  private final HierarchicalGrid offPathGrids;
  private final IntList offPath = new IntList();
  private Forecast present;
  private Forecast next;

  /** Whether {@link #present} has been made. */
  private boolean ready;

  /**
   * Which of a forecast's ticks comes next. Below -1 it is paused, and at -1 it reads the paths.
   */
  private int tick = -1;

  public ForecastScheduler(BroadPhase broadPhase) {
    this.broadPhase = broadPhase;
    shapes = broadPhase.shapes;
    offPathGrids = broadPhase.spareGrids();
    paths = new LinearPaths(shapes);
    builder = new ForecastBuilder(shapes, paths);
    present = new Forecast(broadPhase.spareGrids());
    next = new Forecast(broadPhase.spareGrids());
  }

  /** Whether the next detection is likely to use a forecast. */
  public boolean isReady() {
    return ready;
  }

  /** Fills an empty list with the pairs among all shapes, or returns false and leaves it empty. */
  public boolean findPairs(World world, PairBuffer pairs) {
    IntList all = broadPhase.sync.dynamic;
    if (broadPhase.hasStaticGrids() || all.size < MIN_SHAPES) {
      return false;
    } else if (tick < 0) {
      if (tick++ == -1) {
        paths.update(world, -1, offPath);
      }
      return false;
    }
    int now = tick;
    paths.update(world, ready ? Forecast.TICKS + now : now, offPath);
    // Before the first forecast, one tick's turns predict how many would be off their paths by its
    // end.
    int foreseen = ready || now > 0 ? 0 : 2 * Forecast.TICKS * paths.turned;
    if (MIN_SHAPES_PER_OFF_PATH * (offPath.size + foreseen) > all.size
        || !builder.work(now, all, next)) {
      ready = false;
      tick = -PAUSE_TICKS;
      return false;
    }
    Forecast inUse = ready ? present : null;
    // First, since too many contacts make the offers throw.
    advance();
    if (inUse != null) {
      offerPairs(inUse, now, pairs);
    }
    return inUse != null;
  }

  private void advance() {
    if (++tick == Forecast.TICKS) {
      Forecast spent = present;
      present = next;
      next = spent;
      ready = true;
      tick = 0;
    }
  }

  private void offerPairs(Forecast forecast, int now, PairBuffer pairs) {
    forecast.offerPairs(now, paths.ages, pairs);
    for (int i = 0; i < offPath.size; i++) {
      forecast.offerPairsOf(offPath.values[i], now, shapes, paths.ages, pairs);
    }
    offPathGrids.count = 0;
    offPathGrids.add(shapes.areas, offPath);
    offPathGrids.findPairs(shapes.areas, 0, 0, 1, pairs);
  }
}
