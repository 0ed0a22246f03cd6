package dev.pekoe.app.internal.runtime.edit;

import dev.pekoe.math.DeterminismExempt;
import org.jspecify.annotations.Nullable;

/** Longs and floats, for a console whose only numbers are doubles. */
@DeterminismExempt("it only reads and checks input")
final class PlainNumbers {
  /** From here up, a double stands for more than one whole number. */
  private static final double FIRST_INEXACT = 0x1p53;

  private PlainNumbers() {}

  /** A number where that is exact, and otherwise its digits. */
  static Object write(long value) {
    return Math.abs((double) value) < FIRST_INEXACT
        ? (Object) (double) value
        : Long.toString(value);
  }

  /** With as few decimals as read back as the same float: 0.1, and not 0.10000000149011612. */
  static double write(float value) {
    for (double scale = 1; scale < FIRST_INEXACT; scale *= 10) {
      double rounded = Math.rint(value * scale) / scale;
      if ((float) rounded == value) {
        return rounded;
      }
    }
    return value;
  }

  /** Null for what is not a long, or may have been rounded on its way here. */
  static @Nullable Long readLong(@Nullable Object value) {
    if (value instanceof Double number) {
      boolean exact = Math.abs(number) < FIRST_INEXACT && number == Math.floor(number);
      return exact ? Long.valueOf(number.longValue()) : null;
    }
    try {
      return value == null ? null : Long.valueOf(Long.parseLong(value.toString()));
    } catch (NumberFormatException notDigits) {
      return null;
    }
  }
}
