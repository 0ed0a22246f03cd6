package dev.pekoe.ecs.internal.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a {@link SavedArray} as bytes and reads it back. Arrays that shared a base still do. */
public final class ArrayCodec {
  /** Writes and reads the elements of an array of objects. */
  public interface Elements {
    void write(@Nullable Object value, StateOutput out);

    @Nullable Object read(StateInput in);

    /** What counts their memory, if they are lists or records. */
    SavedArray.@Nullable Weigher weigher();
  }

  private ArrayCodec() {}

  /** An array of ints or doubles needs no {@code elements}. */
  public static void write(SavedArray saved, @Nullable Elements elements, StateOutput out) {
    Object base = saved.base.array();
    if (out.isFirstUse(base)) {
      writeValues(base, saved.base.length(), elements, out);
    }
    out.bytes.number(saved.length).number(saved.places.length);
    if (saved.places.length > 0) {
      Object changed = ColumnArrays.copyOf(base, saved.places.length);
      for (int i = 0; i < saved.places.length; i++) {
        out.bytes.number(saved.places[i]);
        ColumnArrays.set(changed, i, saved.values[i]);
      }
      writeValues(changed, saved.places.length, elements, out);
    }
  }

  /** Reads an array of the same type as {@code like}, and adds its memory to a tally. */
  public static SavedArray read(
      Object like, @Nullable Elements elements, StateInput in, MemoryTally tally) {
    SavedArray.Weigher weigher = elements == null ? null : elements.weigher();
    SavedArray base =
        (SavedArray)
            Objects.requireNonNull(
                in.readShared(
                    () -> {
                      int length = in.bytes.number();
                      Object values = readValues(like, length, elements, in);
                      return SavedArray.of(values, length, weigher, null, tally);
                    }));
    int length = in.bytes.number();
    int[] places = new int[in.bytes.number()];
    if (places.length == 0 && length == base.length) {
      return length < SavedArray.SHORTEST_SHARED ? base : base.addTo(tally);
    }
    Object array = ColumnArrays.copyOf(base.read(), length);
    for (int i = 0; i < places.length; i++) {
      places[i] = in.bytes.number();
    }
    if (places.length > 0) {
      Object changed = readValues(like, in.bytes.number(), elements, in);
      for (int i = 0; i < places.length; i++) {
        ColumnArrays.copy(changed, i, array, places[i], 1);
      }
    }
    return SavedArray.of(array, length, weigher, base, tally);
  }

  private static void writeValues(
      Object array, int length, @Nullable Elements elements, StateOutput out) {
    out.bytes.number(length);
    if (array instanceof double[] doubles) {
      for (int i = 0; i < length; i++) {
        out.writeDouble(doubles[i]);
      }
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < length; i++) {
        out.bytes.signed(ints[i] - (i == 0 ? 0 : ints[i - 1]));
      }
    } else {
      for (int i = 0; i < length; i++) {
        Objects.requireNonNull(elements).write(ColumnArrays.get(array, i), out);
      }
    }
  }

  private static Object readValues(
      Object like, int length, @Nullable Elements elements, StateInput in) {
    Object array = ColumnArrays.copyOf(like, length);
    if (array instanceof double[] doubles) {
      for (int i = 0; i < length; i++) {
        doubles[i] = in.readDouble();
      }
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < length; i++) {
        ints[i] = in.bytes.signed() + (i == 0 ? 0 : ints[i - 1]);
      }
    } else {
      for (int i = 0; i < length; i++) {
        ColumnArrays.set(array, i, Objects.requireNonNull(elements).read(in));
      }
    }
    return array;
  }
}
