package dev.pekoe.ecs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Operations on a column whose element type is only known at run time. */
final class AnyArray {
  private AnyArray() {}

  /** Each branch has a static type, which TeaVM needs to emit one bulk copy. */
  static void copy(Object source, Object target, int length) {
    if (source instanceof double[] doubles) {
      System.arraycopy(doubles, 0, (double[]) target, 0, length);
    } else if (source instanceof int[] ints) {
      System.arraycopy(ints, 0, (int[]) target, 0, length);
    } else if (source instanceof boolean[] booleans) {
      System.arraycopy(booleans, 0, (boolean[]) target, 0, length);
    } else {
      System.arraycopy((Object[]) source, 0, (Object[]) target, 0, length);
    }
  }

  static int[] resized(int[] source, int used, int length) {
    int[] target = new int[length];
    System.arraycopy(source, 0, target, 0, used);
    return target;
  }

  static int bytesPerElement(Object array) {
    return array instanceof boolean[] ? 1 : array instanceof int[] ? 4 : 8;
  }

  static @Nullable Object first(Object array) {
    if (array instanceof double[] doubles) {
      return doubles[0];
    } else if (array instanceof int[] ints) {
      return ints[0];
    } else if (array instanceof boolean[] booleans) {
      return booleans[0];
    }
    return ((Object[]) array)[0];
  }

  static void setFirst(Object array, @Nullable Object value) {
    if (array instanceof double[] doubles) {
      doubles[0] = (Double) Objects.requireNonNull(value);
    } else if (array instanceof int[] ints) {
      ints[0] = (Integer) Objects.requireNonNull(value);
    } else if (array instanceof boolean[] booleans) {
      booleans[0] = (Boolean) Objects.requireNonNull(value);
    } else {
      ((Object[]) array)[0] = value;
    }
  }
}
