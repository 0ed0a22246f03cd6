package dev.pekoe.tools.compiler;

/**
 * Runs in the browser, in place of the operators that TeaVM compiles to something else than the JVM
 * does. The operators in this class are left as TeaVM has them, and see only values that are safe.
 */
final class JvmOperators {
  /** The bits of a long that a double may lack room for. */
  private static final long LOW_BITS = (1 << 11) - 1;

  private JvmOperators() {}

  /** WebAssembly traps on the least number divided by -1, where the JVM wraps round. */
  static int divide(int a, int b) {
    return b == -1 ? -a : a / divisor(b);
  }

  static long divide(long a, long b) {
    return b == -1 ? -a : a / divisor(b);
  }

  static int remainder(int a, int b) {
    return a % divisor(b);
  }

  static long remainder(long a, long b) {
    return a % divisor(b);
  }

  /** Long division in base two. Every step is exact, since it takes off at least half. */
  static double remainder(double a, double b) {
    double rest = Math.abs(a);
    double least = Math.abs(b);
    if (rest < least) {
      return a;
    } else if (!(rest < Double.POSITIVE_INFINITY && least > 0)) {
      return Double.NaN;
    }
    double step = least;
    while (step * 2 <= rest) {
      step *= 2;
    }
    for (; step >= least; step /= 2) {
      rest -= rest >= step ? step : 0;
    }
    return a < 0 ? -rest : rest;
  }

  static float remainder(float a, float b) {
    return (float) remainder((double) a, (double) b);
  }

  /** JavaScript wraps round where the JVM stops at the ends. Both give 0 for NaN. */
  static int toInt(double value) {
    return value >= Integer.MAX_VALUE
        ? Integer.MAX_VALUE
        : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
  }

  static long toLong(double value) {
    if (Math.abs(value) < 0x1p63) {
      return (long) value;
    }
    return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
  }

  /**
   * JavaScript goes by way of a double, and rounding twice can end on the wrong side of a half. So
   * one bit stands for all those that the double would lose.
   */
  static float toFloat(long value) {
    boolean exact = Math.abs((double) value) < 0x1p53 || (value & LOW_BITS) == 0;
    return (float) (exact ? value : (value & ~LOW_BITS) | (LOW_BITS + 1));
  }

  static void checkIndex(int index, int length) {
    if (index < 0 || index >= length) {
      throw outOfBounds(index, length);
    }
  }

  private static RuntimeException outOfBounds(int index, int length) {
    return new ArrayIndexOutOfBoundsException(
        "Index " + index + " out of bounds for length " + length);
  }

  private static int divisor(int value) {
    if (value == 0) {
      throw byZero();
    }
    return value;
  }

  private static long divisor(long value) {
    if (value == 0) {
      throw byZero();
    }
    return value;
  }

  private static RuntimeException byZero() {
    return new ArithmeticException("/ by zero");
  }
}
