package dev.pekoe.maps;

import dev.pekoe.math.DeterminismExempt;
import java.util.Arrays;

/**
 * The queue of a search. Items are numbered as they are added. It gives the lowest priority first
 * and, among equals, the newest item. That crosses open ground directly, and leaves no tie for a
 * runtime to break.
 *
 * <p>On a grid most priorities occur many times, so items of one priority share a bucket, which is
 * a stack, and only the buckets are in a heap. A bucket has the number of its oldest item.
 */
final class BucketQueue {
  static final int NONE = -1;

  /** The top of a bucket that has left the heap, and of an item that began no bucket. */
  private static final int GONE = -2;

  private static final int SLOTS = 256;

  /** The priority of the item that {@link #poll} last gave. */
  double priority;

  // By item.
  private int[] below = {};
  private int[] tops = {};
  private double[] priorities = {};
  private int size;

  /** The newest bucket for each hash of a priority. A miss only begins a second, newer bucket. */
  private final int[] recent = new int[SLOTS];

  private int[] heap = {};
  private int buckets;

  void clear() {
    size = 0;
    buckets = 0;
    priority = 0;
  }

  void add(double key) {
    if (size == below.length) {
      grow();
    }
    int item = size;
    int bucket = buckets > 0 && priorities[heap[0]] == key ? heap[0] : recent[slotOf(key)];
    if (bucket < item && priorities[bucket] == key && tops[bucket] != GONE) {
      below[item] = tops[bucket];
      tops[item] = GONE;
      tops[bucket] = item;
    } else {
      recent[slotOf(key)] = item;
      below[item] = NONE;
      tops[item] = item;
      priorities[item] = key;
      siftUp(item, key);
    }
    size++;
  }

  /** Takes the next item, or gives {@link #NONE}. */
  int poll() {
    while (buckets > 0) {
      int bucket = heap[0];
      int item = tops[bucket];
      if (item != NONE) {
        // An emptied bucket stays until the next call, since this item often adds to it.
        tops[bucket] = below[item];
        priority = priorities[bucket];
        return item;
      }
      tops[bucket] = GONE;
      buckets--;
      siftDown(heap[buckets]);
    }
    return NONE;
  }

  /** Priorities that differ only by rounding must not collide. */
  @DeterminismExempt("any slot gives the same order")
  private static int slotOf(double key) {
    double scaled = key * (1 << 16);
    int high = (int) scaled;
    int low = (int) ((scaled - high) * (1 << 30));
    return ((high + low) * 0x9e3779b1) >>> 24;
  }

  private void siftUp(int bucket, double key) {
    int at = buckets++;
    for (; at > 0 && key <= priorities[heap[(at - 1) >> 1]]; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = bucket;
  }

  private void siftDown(int bucket) {
    int at = 0;
    for (int child = 1; child < buckets; child = 2 * at + 1) {
      if (child + 1 < buckets && precedes(heap[child + 1], heap[child])) {
        child++;
      }
      if (precedes(bucket, heap[child])) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = bucket;
  }

  private boolean precedes(int bucket, int other) {
    double key = priorities[bucket];
    return key < priorities[other] || (key == priorities[other] && bucket > other);
  }

  private void grow() {
    below = Arrays.copyOf(below, 2 * size + 32);
    tops = Arrays.copyOf(tops, below.length);
    priorities = Arrays.copyOf(priorities, below.length);
    heap = Arrays.copyOf(heap, below.length);
  }
}
