package dev.pekoe.collision.internal.lists;

import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing array of ints, open to the loops that fill it. */
public final class IntList {
  /** Up to this many values, an insertion sort is quicker than a heap sort. */
  private static final int SHORT = 16;

  public int[] values = new int[16];
  public int size;

  public void add(int value) {
    reserve(1)[size++] = value;
  }

  /** Makes room for more values after the present ones, and returns the array. */
  public int[] reserve(int more) {
    if (size + more > values.length) {
      int[] grown = new int[size + more + Math.max(more / 16, size / 2)];
      System.arraycopy(values, 0, grown, 0, size);
      values = grown;
    }
    return values;
  }

  /** Gives back the memory that the present values do not need. */
  public void trim() {
    values = toArray();
  }

  public int[] toArray() {
    int[] copy = new int[size];
    System.arraycopy(values, 0, copy, 0, size);
    return copy;
  }

  public void setTo(int[] source) {
    System.arraycopy(source, 0, resize(source.length), 0, source.length);
  }

  /** Without a layout, the values are not hashed. */
  public void save(StateBuffer out, StateBuffer.@Nullable Layout<int[]> layout) {
    out.writeInts(values, size, layout);
  }

  public void restore(StateReader in) {
    ((StateCursor) in).readInts(this::resize);
  }

  /** Gives the list a length, and returns its array for the caller to fill. */
  public int[] resize(int length) {
    scratch(length);
    size = length;
    return values;
  }

  /** Trades values with another list, without copying them. */
  public void swapWith(IntList other) {
    int[] ownValues = values;
    int ownSize = size;
    values = other.values;
    size = other.size;
    other.values = ownValues;
    other.size = ownSize;
  }

  /** Empties the list, and returns its array with at least this length. */
  public int[] scratch(int length) {
    size = 0;
    return reserve(length);
  }

  /** Like {@link #scratch}, with zeros up to that length. */
  public int[] zeros(int length) {
    int[] out = scratch(length);
    // In a browser Arrays.fill is a plain loop, several times slower than copying blocks.
    int filled = Math.min(length, 64);
    Arrays.fill(out, 0, filled, 0);
    while (filled < length) {
      int block = Math.min(Math.min(filled, 4096), length - filled);
      System.arraycopy(out, 0, out, filled, block);
      filled += block;
    }
    return out;
  }

  /**
   * Sorts the values from a place onwards, in place, by {@code keys[value]} if there are keys and
   * then by value. It is a heap sort, since the library's sort allocates.
   */
  public void sort(int from, double @Nullable [] keys) {
    int count = size - from;
    if (count <= SHORT) {
      for (int i = from + 1; i < size; i++) {
        for (int j = i; j > from && before(values[j], values[j - 1], keys); j--) {
          swap(j, j - 1);
        }
      }
      return;
    }
    for (int parent = count / 2 - 1; parent >= 0; parent--) {
      sink(from, parent, count, keys);
    }
    for (int last = count - 1; last > 0; last--) {
      swap(from, from + last);
      sink(from, 0, last, keys);
    }
  }

  private void sink(int base, int start, int count, double @Nullable [] keys) {
    int parent = start;
    for (int child = 2 * parent + 1; child < count; child = 2 * parent + 1) {
      if (child + 1 < count && before(values[base + child], values[base + child + 1], keys)) {
        child++;
      }
      if (!before(values[base + parent], values[base + child], keys)) {
        return;
      }
      swap(base + parent, base + child);
      parent = child;
    }
  }

  /** The order of {@link #sort}. */
  public static boolean before(int a, int b, double @Nullable [] keys) {
    return (keys != null && keys[a] != keys[b]) ? keys[a] < keys[b] : a < b;
  }

  private void swap(int i, int j) {
    int value = values[i];
    values[i] = values[j];
    values[j] = value;
  }
}
