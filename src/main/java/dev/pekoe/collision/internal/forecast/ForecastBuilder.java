package dev.pekoe.collision.internal.forecast;

import dev.pekoe.collision.internal.broadphase.PairBuffer;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.lists.PairSorter;

/** Builds a {@link Forecast} in the ticks before its first, so that no one of them takes long. */
final class ForecastBuilder extends PairBuffer {
  /**
   * The tick on which each stage runs. Each tick between indexing and sorting searches a part of
   * the grids.
   */
  private static final int SWEEP = 0;

  private static final int INDEX = 1;
  private static final int FIRST_SEARCH = 2;
  private static final int SORT = Forecast.TICKS - 1;

  /** In a denser crowd the pairs themselves are the cost, and a forecast would only hold them. */
  private static final int MAX_PAIRS_PER_SHAPE = 8;

  private final ShapeStore shapes;
  private final LinearPaths paths;
  private final OverlapTickRange range;
  private final IntList uncertain = new IntList();
  private final PairSorter sorter = new PairSorter();
  private final IntList members = new IntList();
  private double[] areas = new double[0];
  private int ticksToFirst;

  ForecastBuilder(ShapeStore shapes, LinearPaths paths) {
    this.shapes = shapes;
    this.paths = paths;
    range = new OverlapTickRange(paths);
  }

  /** Does one tick's part. Returns false if the forecast is not worth finishing. */
  boolean work(int tick, IntList all, Forecast forecast) {
    ticksToFirst = Forecast.TICKS - tick;
    if (tick == SWEEP) {
      if (areas.length != shapes.boxes.length) {
        areas = new double[shapes.boxes.length];
      }
      clear();
      uncertain.size = 0;
      paths.sweep(all, ticksToFirst, members, areas);
    } else if (tick == INDEX) {
      forecast.grids.count = 0;
      forecast.grids.add(areas, members);
    } else if (tick < SORT) {
      forecast.grids.findPairs(areas, 0, tick - FIRST_SEARCH, SORT - FIRST_SEARCH, this);
      flush(0);
    } else {
      sorter.sort(found, shapes.generations.length, Forecast.SPAN_BITS);
      forecast.certain.swapWith(found);
      forecast.uncertain.swapWith(uncertain);
      return true;
    }
    return found.size + uncertain.size <= 2 * MAX_PAIRS_PER_SHAPE * members.size;
  }

  @Override
  protected void test(int[] pairs, int end) {
    paths.prefetch(pairs, end);
    for (int at = 0; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      if (shapes.layersMatch(a, b) && range.find(a, b, ticksToFirst)) {
        IntList list = range.certain ? found : uncertain;
        list.add(a);
        list.add(Forecast.withSpan(b, range.first, range.last));
      }
    }
  }
}
