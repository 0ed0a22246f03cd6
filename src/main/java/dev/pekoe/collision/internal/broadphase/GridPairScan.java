package dev.pekoe.collision.internal.broadphase;

import static dev.pekoe.collision.internal.broadphase.UniformGrid.BUCKET;
import static dev.pekoe.collision.internal.broadphase.UniformGrid.HIGH;
import static dev.pekoe.collision.internal.broadphase.UniformGrid.INDEX;
import static dev.pekoe.collision.internal.broadphase.UniformGrid.LOW;

import dev.pekoe.collision.internal.lists.IntList;

/**
 * Finds the pairs that may overlap within one {@link UniformGrid}.
 *
 * <p>Each item is tested against two runs of the sorted items: those after it in its own row, as
 * far as it reaches, and those in the row below if it reaches that. This finds each pair once.
 *
 * <p>Runs are short and their lengths are random, so a loop for each would be mispredicted nearly
 * every time. Instead, the runs of a batch of items are laid end to end in one array of tests, and
 * one loop with no branch goes through them all. A test is an int that holds the item's number
 * within the batch and the other item's number in the grid. Only the first test of a run is
 * written, with its sign set. Each 0 after it stands for the previous test plus one.
 */
final class GridPairScan {
  private static final int OTHER_BITS = 21;
  private static final int OTHER_MASK = (1 << OTHER_BITS) - 1;
  private static final int BATCH_ITEMS = 1024;

  /** A batch ends once it has this many tests, so that it stays in the processor's cache. */
  private static final int BATCH_TESTS = 2048;

  private final IntList tests = new IntList();

  void findPairs(UniformGrid grid, PairBuffer pairs) {
    for (int first = 0; first < grid.count; ) {
      int next = listRuns(grid, first, pairs);
      int passed = keepOverlapping(grid.items, first, tests.values, tests.size);
      offer(grid.items, first, tests.values, passed, pairs);
      first = next;
    }
  }

  /** Lists the tests of a batch, and returns the first item that is not in it. */
  private int listRuns(UniformGrid grid, int first, PairBuffer pairs) {
    int[] items = grid.items;
    int[] starts = grid.starts;
    int columnBits = grid.hash.columnBits;
    int perCell = grid.hash.columnsPerCell;
    int toBelowLeft = grid.hash.stride - perCell;
    int buckets = grid.hash.buckets;
    int lastThatCannotWrap = buckets - grid.hash.stride - perCell - 1;
    // An empty run at the end leaves one value past the size.
    tests.zeros(tests.size + 1);
    int[] out = tests.scratch(BATCH_TESTS + grid.count);
    int size = 0;
    int item = first;
    for (int end = Math.min(grid.count, first + BATCH_ITEMS);
        item < end && size < BATCH_TESTS;
        item++) {
      int low = items[4 * item + LOW];
      int high = items[4 * item + HIGH];
      int bucket = items[4 * item + BUCKET];
      int columns = PackedAabb.columnsReached(low, high, columnBits) + 1;
      int below = bucket + toBelowLeft;
      if (bucket > lastThatCannotWrap) {
        below -= below >= buckets ? buckets : 0;
        if (bucket + columns > buckets || below + perCell + columns > buckets) {
          offerWrapping(grid, item, item + 1, bucket + columns, pairs);
          offerWrapping(grid, item, starts[below], below + perCell + columns, pairs);
          continue;
        }
      }
      int run = Integer.MIN_VALUE | (item - first) << OTHER_BITS;
      int belowStart = starts[below];
      out[size] = run + item + 1;
      size += starts[bucket + columns] - item - 1;
      out[size] = run + belowStart;
      size += (starts[below + perCell + columns] - belowStart) & PackedAabb.reachesDown(low, high);
    }
    tests.size = size;
    return item;
  }

  /** Moves the tests that pass to the front of the array, and returns how many they are. */
  private static int keepOverlapping(int[] items, int first, int[] tests, int size) {
    int passed = 0;
    int test = 0;
    for (int at = 0; at < size; at++) {
      int runStart = tests[at];
      test = runStart | ((test + 1) & ~(runStart >> 31));
      int a = 4 * (first + ((test >> OTHER_BITS) & (BATCH_ITEMS - 1)));
      int b = 4 * (test & OTHER_MASK);
      tests[passed] = test;
      passed +=
          PackedAabb.mayOverlap(
              items[a + LOW],
              items[a + HIGH],
              items[b + LOW],
              items[b + HIGH],
              PackedAabb.BOTH_SIGNS);
    }
    return passed;
  }

  private static void offer(int[] items, int first, int[] tests, int count, PairBuffer pairs) {
    int[] out = pairs.flush(count);
    for (int at = 0; at < count; at++) {
      int test = tests[at];
      int a = items[4 * (first + ((test >> OTHER_BITS) & (BATCH_ITEMS - 1))) + INDEX];
      int b = items[4 * (test & OTHER_MASK) + INDEX];
      // The lower index goes first, without a branch that would be mispredicted half the time.
      int swap = (b - a) & ((b - a) >> 31);
      out[2 * at] = a + swap;
      out[2 * at + 1] = b - swap;
    }
    pairs.candidates.size = 2 * count;
  }

  /** Offers an item with a run that ends at a bucket, which may be past the last and wrap round. */
  private static void offerWrapping(
      UniformGrid grid, int item, int from, int endBucket, PairBuffer pairs) {
    int buckets = grid.hash.buckets;
    for (int other = from; other < grid.starts[Math.min(endBucket, buckets)]; other++) {
      pairs.offer(grid.index(item), grid.index(other));
    }
    for (int other = 0; other < grid.starts[Math.max(0, endBucket - buckets)]; other++) {
      pairs.offer(grid.index(item), grid.index(other));
    }
  }
}
