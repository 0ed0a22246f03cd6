package dev.pekoe.math;

/** The functions of {@code Math} that differ between runtimes, and a few that games always need. */
public final class Maths {
  /** A full turn, in radians. */
  public static final double TAU = 2 * Math.PI;

  private Maths() {}

  /** The sine of an angle, within 1e-12 up to a million radians. */
  public static double sin(double radians) {
    return Trigonometry.sine(radians, 0);
  }

  /** The cosine of an angle, within 1e-12 up to a million radians. */
  public static double cos(double radians) {
    return Trigonometry.sine(radians, 1);
  }

  /** The tangent of an angle, as its sine over its cosine. */
  public static double tan(double radians) {
    return sin(radians) / cos(radians);
  }

  /** The angle with this sine, from -π/2 to π/2. Outside [-1, 1] it is NaN. */
  public static double asin(double sine) {
    return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
  }

  /** The angle with this cosine, from 0 to π. Outside [-1, 1] it is NaN. */
  public static double acos(double cosine) {
    return atan2(Math.sqrt((1 - cosine) * (1 + cosine)), cosine);
  }

  /** The angle with this tangent, from -π/2 to π/2. */
  public static double atan(double tangent) {
    return atan2(tangent, 1);
  }

  /** The direction of (x, y), from -π to π. The sign of a zero is ignored, and (0, 0) gives 0. */
  public static double atan2(double y, double x) {
    return Trigonometry.atan2(y, x);
  }

  /** Euler's number raised to {@code x}. */
  public static double exp(double x) {
    return Exponentials.exp(x);
  }

  /** The natural logarithm. */
  public static double log(double x) {
    return Exponentials.log(x);
  }

  /** {@code base} raised to {@code exponent}. A negative base needs a whole exponent. */
  public static double pow(double base, double exponent) {
    return Exponentials.pow(base, exponent);
  }

  /** The length of the vector (x, y). */
  public static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  /** The nearest whole number. Halves go up, and values beyond an int's range stop at its ends. */
  public static int round(double value) {
    double below = Math.floor(value);
    return floor(value - below >= 0.5 ? below + 1 : below);
  }

  /** The whole number at or below a value, stopping at the ends of an int's range. NaN gives 0. */
  @DeterminismExempt("the cast only sees values within an int's range")
  public static int floor(double value) {
    if (value >= Integer.MAX_VALUE) {
      return Integer.MAX_VALUE;
    }
    if (value <= Integer.MIN_VALUE) {
      return Integer.MIN_VALUE;
    }
    return Double.isNaN(value) ? 0 : (int) Math.floor(value);
  }

  /** {@code a / b}. A zero divisor throws on every runtime, where JavaScript would give 0. */
  @DeterminismExempt("the divisor is checked")
  public static int divide(int a, int b) {
    if (b == 0) {
      throw new ArithmeticException("Cannot divide " + a + " by zero");
    }
    // WebAssembly traps on the least int divided by -1.
    return b == -1 ? -a : a / b;
  }

  /** {@code a % b}. A zero divisor throws on every runtime. */
  public static int remainder(int a, int b) {
    return a - divide(a, b) * b;
  }

  /** {@code a / b}, rounded down. A zero divisor throws on every runtime. */
  public static int floorDiv(int a, int b) {
    return divide(a, b) - ((a ^ b) < 0 && remainder(a, b) != 0 ? 1 : 0);
  }

  /**
   * What {@link #floorDiv} leaves over. It has the sign of {@code b}, as an index into a ring
   * needs.
   */
  public static int floorMod(int a, int b) {
    return a - floorDiv(a, b) * b;
  }

  /** Brings a value into [min, max) by whole multiples of that range, as on a wrapping screen. */
  public static double wrap(double value, double min, double max) {
    double range = max - min;
    double wrapped = value - Math.floor((value - min) / range) * range;
    // Rounding can land a hair outside, on either side of the seam.
    return wrapped < min || wrapped >= max ? min : wrapped;
  }

  /** The same direction as an angle, from -π up to π. */
  public static double wrapAngle(double radians) {
    return wrap(radians, -Math.PI, Math.PI);
  }

  /** The value, or the end of [min, max] that it is beyond. */
  public static double clamp(double value, double min, double max) {
    return value < min ? min : value > max ? max : value;
  }

  /** The point {@code fraction} of the way between two values. */
  public static double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
  }
}
