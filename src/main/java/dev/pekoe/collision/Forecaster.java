package dev.pekoe.collision;

/** Makes a {@link Forecast} in the ticks before its first, so that no one of them takes long. */
final class Forecaster extends Candidates {
  /** What it does on each tick. Those up to the sorting each search a part of the grids. */
  private static final int SWEEP = 0;

  private static final int INDEX = 1;
  private static final int FIRST_SEARCH = 2;
  private static final int SORT = Forecast.TICKS - 1;

  /** In a denser crowd the pairs themselves are the cost, and a forecast would only hold them. */
  private static final int MOST_PAIRS_PER_SHAPE = 8;

  private final Shapes shapes;
  private final Courses courses;
  private final Meeting meeting;
  private final IntList doubtful = new IntList();
  private final PairSorter sorter = new PairSorter();
  private final IntList members = new IntList();
  private double[] areas = new double[0];
  private int ticksToFirst;

  Forecaster(Shapes shapes, Courses courses) {
    this.shapes = shapes;
    this.courses = courses;
    meeting = new Meeting(courses);
  }

  /** Does one tick's part. Returns false if the forecast is not worth finishing. */
  boolean work(int tick, IntList all, Forecast forecast) {
    ticksToFirst = Forecast.TICKS - tick;
    if (tick == SWEEP) {
      if (areas.length != shapes.boxes.length) {
        areas = new double[shapes.boxes.length];
      }
      clear();
      doubtful.size = 0;
      courses.sweep(all, ticksToFirst, members, areas);
    } else if (tick == INDEX) {
      forecast.grids.count = 0;
      forecast.grids.add(areas, members);
    } else if (tick < SORT) {
      forecast.grids.findPairs(areas, 0, tick - FIRST_SEARCH, SORT - FIRST_SEARCH, this);
      makeRoom(0);
    } else {
      sorter.sort(found, shapes.generations.length, Forecast.SPAN_BITS);
      forecast.certain.swapWith(found);
      forecast.doubtful.swapWith(doubtful);
      return true;
    }
    return found.size + doubtful.size <= 2 * MOST_PAIRS_PER_SHAPE * members.size;
  }

  @Override
  void test(int[] pairs, int end) {
    courses.prefetch(pairs, end);
    for (int at = 0; at < end; at += 2) {
      int a = pairs[at];
      int b = pairs[at + 1];
      if (shapes.mayMeet(a, b) && meeting.find(a, b, ticksToFirst)) {
        IntList list = meeting.certain ? found : doubtful;
        list.add(a);
        list.add(Forecast.withSpan(b, meeting.first, meeting.last));
      }
    }
  }
}
