package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.internal.Bits;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Operations on a column whose element type is only known at run time. */
public final class ColumnArrays {
  private ColumnArrays() {}

  public static void copy(Object source, Object target, int length) {
    copy(source, 0, target, 0, length);
  }

  /** Each branch has a static type, which TeaVM needs to emit one bulk copy. */
  public static void copy(Object source, int from, Object target, int to, int length) {
    if (source instanceof double[] doubles) {
      System.arraycopy(doubles, from, (double[]) target, to, length);
    } else if (source instanceof int[] ints) {
      System.arraycopy(ints, from, (int[]) target, to, length);
    } else if (source instanceof boolean[] booleans) {
      System.arraycopy(booleans, from, (boolean[]) target, to, length);
    } else if (source instanceof float[] floats) {
      System.arraycopy(floats, from, (float[]) target, to, length);
    } else if (source instanceof long[] longs) {
      System.arraycopy(longs, from, (long[]) target, to, length);
    } else {
      System.arraycopy((Object[]) source, from, (Object[]) target, to, length);
    }
  }

  /** A new array of the same type, with as many of the values as fit. */
  public static Object copyOf(Object source, int length) {
    if (source instanceof double[] doubles) {
      double[] target = new double[length];
      System.arraycopy(doubles, 0, target, 0, Math.min(length, doubles.length));
      return target;
    } else if (source instanceof int[] ints) {
      return resized(ints, Math.min(length, ints.length), length);
    } else if (source instanceof boolean[] booleans) {
      boolean[] target = new boolean[length];
      System.arraycopy(booleans, 0, target, 0, Math.min(length, booleans.length));
      return target;
    } else if (source instanceof float[] floats) {
      float[] target = new float[length];
      System.arraycopy(floats, 0, target, 0, Math.min(length, floats.length));
      return target;
    } else if (source instanceof long[] longs) {
      long[] target = new long[length];
      System.arraycopy(longs, 0, target, 0, Math.min(length, longs.length));
      return target;
    }
    return Arrays.copyOf((Object[]) source, length);
  }

  /**
   * The first place from {@code from} at which two arrays differ, taking all from {@code to} to
   * differ. Objects differ unless they are the same one.
   */
  public static int mismatch(Object first, Object second, int from, int to) {
    if (first instanceof double[] doubles) {
      return Bits.mismatch(doubles, (double[]) second, from, to);
    } else if (first instanceof int[] ints) {
      return Bits.mismatch(ints, (int[]) second, from, to);
    }
    int at = from;
    if (first instanceof boolean[] a) {
      for (boolean[] b = (boolean[]) second; at < to && a[at] == b[at]; ) {
        at++;
      }
    } else if (first instanceof float[] a) {
      for (float[] b = (float[]) second; at < to && Bits.same(a[at], b[at]); ) {
        at++;
      }
    } else if (first instanceof long[] a) {
      for (long[] b = (long[]) second; at < to && a[at] == b[at]; ) {
        at++;
      }
    } else {
      for (Object[] a = (Object[]) first, b = (Object[]) second; at < to && a[at] == b[at]; ) {
        at++;
      }
    }
    return at;
  }

  public static int[] resized(int[] source, int used, int length) {
    int[] target = new int[length];
    System.arraycopy(source, 0, target, 0, used);
    return target;
  }

  public static int bytesPerElement(Object array) {
    return array instanceof boolean[]
        ? 1
        : array instanceof int[] || array instanceof float[] ? 4 : 8;
  }

  public static @Nullable Object get(Object array, int index) {
    if (array instanceof double[] doubles) {
      return doubles[index];
    } else if (array instanceof int[] ints) {
      return ints[index];
    } else if (array instanceof boolean[] booleans) {
      return booleans[index];
    } else if (array instanceof float[] floats) {
      return floats[index];
    } else if (array instanceof long[] longs) {
      return longs[index];
    }
    return ((Object[]) array)[index];
  }

  public static void set(Object array, int index, @Nullable Object value) {
    if (array instanceof double[] doubles) {
      doubles[index] = (Double) Objects.requireNonNull(value);
    } else if (array instanceof int[] ints) {
      ints[index] = (Integer) Objects.requireNonNull(value);
    } else if (array instanceof boolean[] booleans) {
      booleans[index] = (Boolean) Objects.requireNonNull(value);
    } else if (array instanceof float[] floats) {
      floats[index] = (Float) Objects.requireNonNull(value);
    } else if (array instanceof long[] longs) {
      longs[index] = (Long) Objects.requireNonNull(value);
    } else {
      ((Object[]) array)[index] = value;
    }
  }
}
