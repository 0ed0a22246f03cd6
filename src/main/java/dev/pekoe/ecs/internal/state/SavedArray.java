package dev.pekoe.ecs.internal.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The start of an array, as a snapshot found it: a base, which snapshots share, and the few values
 * that differ from it. A game may write to a column at any time, so they are found by comparing.
 */
public final class SavedArray {
  /** A shorter array is copied, which is less work than keeping count of who shares it. */
  public static final int SHORTEST_SHARED = 128;

  /** When more than one value in this many differs, the array becomes a new base. */
  private static final int VALUES_PER_CHANGE = 32;

  /** A place, a reference and a boxed value. */
  private static final int CHANGE_BYTES = 32;

  private static final int[] NO_PLACES = {};
  private static final @Nullable Object[] NO_VALUES = {};

  /** Adds the memory that lists or records take beyond the references to them. */
  public interface Weigher {
    void weighAll(@Nullable Object[] values, MemoryTally tally);
  }

  record Base(Object array, int length, MemoryTally tally) {}

  public final int length;
  final Base base;
  final int[] places;
  final @Nullable Object[] values;

  private SavedArray(int length, Base base, int[] places, @Nullable Object[] values) {
    this.length = length;
    this.base = base;
    this.places = places;
    this.values = values;
  }

  /**
   * Saves an array, and adds the memory that it takes to a tally.
   *
   * @param composite what its values are, if they are lists or records
   * @param earlier the same array at another time
   */
  public static SavedArray of(
      Object array,
      int length,
      @Nullable Weigher composite,
      @Nullable SavedArray earlier,
      MemoryTally tally) {
    boolean shares = length >= SHORTEST_SHARED;
    int[] places = shares && earlier != null ? changes(array, length, earlier.base) : null;
    if (earlier == null || places == null) {
      Base base =
          new Base(ColumnArrays.copyOf(array, length), length, shares ? new MemoryTally() : tally);
      base.tally()
          .add((double) length * ColumnArrays.bytesPerElement(array) + MemoryTally.OVERHEAD_BYTES);
      if (composite != null) {
        composite.weighAll((Object[]) base.array(), base.tally());
      }
      if (shares) {
        tally.share(base.tally());
      }
      return new SavedArray(length, base, NO_PLACES, NO_VALUES);
    }
    @Nullable Object[] values = new Object[places.length];
    for (int i = 0; i < places.length; i++) {
      values[i] = ColumnArrays.get(array, places[i]);
    }
    if (composite != null) {
      composite.weighAll(values, tally);
    }
    return new SavedArray(length, earlier.base, places, values).addTo(tally);
  }

  /** Saves an array that only the engine writes to, so that it may be known to be unchanged. */
  public static SavedArray of(
      int[] array, int length, @Nullable SavedArray earlier, boolean unchanged, MemoryTally tally) {
    return unchanged && earlier != null && length >= SHORTEST_SHARED
        ? earlier.addTo(tally)
        : of(array, length, null, earlier, tally);
  }

  SavedArray addTo(MemoryTally tally) {
    tally.add((double) places.length * CHANGE_BYTES + MemoryTally.OVERHEAD_BYTES);
    tally.share(base.tally());
    return this;
  }

  /** The places at which an array differs from a base, or null if there are too many. */
  private static int @Nullable [] changes(Object array, int length, Base base) {
    // The base of a short array is counted with the copy that made it, so it cannot be shared.
    if (base.length() < SHORTEST_SHARED || base.length() > 2 * length) {
      return null;
    }
    int most = length / VALUES_PER_CHANGE;
    int common = Math.min(length, base.length());
    int[] places = NO_PLACES;
    int count = 0;
    for (int place = ColumnArrays.mismatch(array, base.array(), 0, common);
        place < length;
        place = ColumnArrays.mismatch(array, base.array(), place + 1, common)) {
      if (count == most) {
        return null;
      } else if (count == places.length) {
        places = Arrays.copyOf(places, Math.min(most, 8 * count + 8));
      }
      places[count++] = place;
    }
    return count == places.length ? places : Arrays.copyOf(places, count);
  }

  boolean isOfType(Object array) {
    return base.array().getClass() == array.getClass();
  }

  public void copyTo(Object target) {
    ColumnArrays.copy(base.array(), target, Math.min(length, base.length()));
    for (int i = 0; i < places.length; i++) {
      ColumnArrays.set(target, places[i], values[i]);
    }
  }

  /** The values, in an array that may be longer and must not be written to. */
  public Object read() {
    if (places.length == 0) {
      return base.array();
    }
    Object array = ColumnArrays.copyOf(base.array(), length);
    copyTo(array);
    return array;
  }
}
