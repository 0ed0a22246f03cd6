package dev.pekoe.tools.compiler.jdk;

/**
 * {@code StrictMath.log}, for a normal, positive number. Java specifies its result as that of
 * fdlibm's algorithm, so the coefficients and the order of the operations are fixed.
 */
final class StrictLogarithm {
  private static final double LN2_HEAD = 0x1.62e42feep-1;
  private static final double LN2_TAIL = 0x1.a39ef35793c76p-33;

  /** The top 20 bits of the fraction of the square root of 2, as the algorithm rounds it. */
  private static final int ROOT_TWO = 0x6a09c;

  private StrictLogarithm() {}

  static double of(double value) {
    long bits = Double.doubleToLongBits(value);
    int top = (int) (bits >> 32) & 0xfffff;
    // The value is 2^twos * (1 + rest), with 1 + rest between the roots of a half and of 2.
    int twos = (int) (bits >> 52) - 1023 + (top >= ROOT_TWO ? 1 : 0);
    double rest = Double.longBitsToDouble(bits - ((long) twos << 52)) - 1;
    double tail = twos * LN2_TAIL;
    double shortfall;
    if (top == 0 || top >= 0xffffe) {
      shortfall = rest * rest * (0.5 - (1.0 / 3) * rest) - tail;
    } else {
      double ratio = rest / (2 + rest);
      double series = series(ratio * ratio);
      double halfSquare = 0.5 * rest * rest;
      shortfall =
          top >= 0x6147a && top <= 0x6b851
              ? halfSquare - (ratio * (halfSquare + series) + tail)
              : ratio * (rest - series) - tail;
    }
    return twos * LN2_HEAD - (shortfall - rest);
  }

  private static double series(double z) {
    double w = z * z;
    double even = 0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3);
    double high = 0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3);
    return z * (0x1.5555555555593p-1 + w * high) + w * even;
  }
}
