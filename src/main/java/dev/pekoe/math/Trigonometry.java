package dev.pekoe.math;

/** Sine and arctangent by range reduction and Taylor series. */
final class Trigonometry {
  // π/2 in two parts. The first has 33 bits, so its product with a quadrant count is exact.
  private static final double HALF_PI_HEAD = 1.5707963267341256;
  private static final double HALF_PI_TAIL = 6.077100506506192e-11;
  private static final double TAN_EIGHTH_PI = 0.41421356237309503;

  private Trigonometry() {}

  /** The sine of {@code radians} plus a number of quarter turns. */
  static double sine(double radians, int quarterTurns) {
    double quarters = Math.floor(radians * (2 / Math.PI) + 0.5);
    double rest = radians - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
    // Huge angles lose their low bits; the clamp keeps the result within [-1, 1] regardless.
    rest = Maths.clamp(rest, -1, 1);
    int quadrant = Maths.floor(quarters - 4 * Math.floor(quarters / 4)) + quarterTurns;
    double value = (quadrant & 1) == 0 ? sineNearZero(rest) : cosineNearZero(rest);
    return (quadrant & 2) == 0 ? value : 0 - value;
  }

  private static double sineNearZero(double x) {
    double square = x * x;
    double sum = 1 - square * (1.0 / (14 * 15));
    sum = 1 - square * (1.0 / (12 * 13)) * sum;
    sum = 1 - square * (1.0 / (10 * 11)) * sum;
    sum = 1 - square * (1.0 / (8 * 9)) * sum;
    sum = 1 - square * (1.0 / (6 * 7)) * sum;
    sum = 1 - square * (1.0 / (4 * 5)) * sum;
    return x * (1 - square * (1.0 / (2 * 3)) * sum);
  }

  private static double cosineNearZero(double x) {
    double square = x * x;
    double sum = 1 - square * (1.0 / (13 * 14));
    sum = 1 - square * (1.0 / (11 * 12)) * sum;
    sum = 1 - square * (1.0 / (9 * 10)) * sum;
    sum = 1 - square * (1.0 / (7 * 8)) * sum;
    sum = 1 - square * (1.0 / (5 * 6)) * sum;
    sum = 1 - square * (1.0 / (3 * 4)) * sum;
    return 1 - square * 0.5 * sum;
  }

  static double atan2(double y, double x) {
    double across = Math.abs(x);
    double up = Math.abs(y);
    if (across == 0 && up == 0) {
      return 0;
    }
    double angle = up <= across ? atanToOne(up / across) : Math.PI / 2 - atanToOne(across / up);
    if (x < 0) {
      angle = Math.PI - angle;
    }
    return y < 0 ? 0 - angle : angle;
  }

  private static double atanToOne(double slope) {
    return slope > TAN_EIGHTH_PI
        ? Math.PI / 4 + atanNearZero((slope - 1) / (slope + 1))
        : atanNearZero(slope);
  }

  private static double atanNearZero(double slope) {
    // Halving the angle first halves the terms that the series needs.
    double half = slope / (1 + Math.sqrt(1 + slope * slope));
    double sum = 0;
    for (int power = 19; power >= 1; power -= 2) {
      sum = 1.0 / power - half * half * sum;
    }
    return 2 * half * sum;
  }
}
