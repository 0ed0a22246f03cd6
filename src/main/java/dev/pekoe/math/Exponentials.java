package dev.pekoe.math;

/** Exponential, logarithm and power, by splitting off powers of two and summing a series. */
final class Exponentials {
  // ln 2 in two parts. The first has 32 bits, so its product with an exponent is exact.
  private static final double LN2_HEAD = 0.6931471803691238;
  private static final double LN2_TAIL = 1.9082149292705877e-10;
  private static final double SQRT2 = 1.4142135623730951;
  private static final int LARGEST_MULTIPLIED_EXPONENT = 64;

  private Exponentials() {}

  static double exp(double x) {
    if (x > 710) {
      return Double.POSITIVE_INFINITY;
    }
    if (x < -746) {
      return 0;
    }
    int twos = Maths.round(x / LN2_HEAD);
    double rest = x - twos * LN2_HEAD - twos * LN2_TAIL;
    double sum = 1;
    for (int term = 14; term >= 1; term--) {
      sum = 1 + rest * sum / term;
    }
    // Two steps, since the whole power of two can be out of range when the result is not.
    return sum * wholePower(2, twos >> 1) * wholePower(2, twos - (twos >> 1));
  }

  static double log(double x) {
    if (x == 0) {
      return Double.NEGATIVE_INFINITY;
    }
    if (x < 0 || !Double.isFinite(x)) {
      return x > 0 ? x : Double.NaN;
    }
    int twos = 0;
    double rest = x;
    for (; rest > SQRT2; twos++) {
      rest /= 2;
    }
    for (; rest < SQRT2 / 2; twos--) {
      rest *= 2;
    }
    double ratio = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int power = 21; power >= 1; power -= 2) {
      sum = 1.0 / power + ratio * ratio * sum;
    }
    return twos * LN2_HEAD + (2 * ratio * sum + twos * LN2_TAIL);
  }

  static double pow(double base, double exponent) {
    boolean whole = exponent == Math.floor(exponent);
    if (whole && Math.abs(exponent) <= LARGEST_MULTIPLIED_EXPONENT) {
      return wholePower(base, Maths.floor(exponent));
    }
    if (base < 0 && whole) {
      double size = exp(exponent * log(0 - base));
      return exponent / 2 == Math.floor(exponent / 2) ? size : 0 - size;
    }
    return exp(exponent * log(base));
  }

  private static double wholePower(double base, int exponent) {
    double result = 1;
    double square = base;
    for (int bits = Math.abs(exponent); bits > 0; bits >>= 1) {
      if ((bits & 1) != 0) {
        result *= square;
      }
      square *= square;
    }
    return exponent < 0 ? 1 / result : result;
  }
}
