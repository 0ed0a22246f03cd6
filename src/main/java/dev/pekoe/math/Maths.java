package dev.pekoe.math;

/**
 * Deterministic replacements for the {@code Math} functions whose results differ between runtimes,
 * and a few helpers that most games need. Angles are in radians.
 */
public final class Maths {
  /** A full turn, in radians. */
  public static final double TAU = 2 * Math.PI;

  private Maths() {}

  /** The sine of an angle. It is accurate to 1e-12 for angles up to a million radians. */
  public static double sin(double radians) {
    return Trigonometry.sine(radians, 0);
  }

  /** The cosine of an angle. It is accurate to 1e-12 for angles up to a million radians. */
  public static double cos(double radians) {
    return Trigonometry.sine(radians, 1);
  }

  /** The tangent of an angle. */
  public static double tan(double radians) {
    return sin(radians) / cos(radians);
  }

  /** The arcsine, from -π/2 to π/2. Returns NaN outside [-1, 1]. */
  public static double asin(double sine) {
    return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
  }

  /** The arccosine, from 0 to π. Returns NaN outside [-1, 1]. */
  public static double acos(double cosine) {
    return atan2(Math.sqrt((1 - cosine) * (1 + cosine)), cosine);
  }

  /** The arctangent, from -π/2 to π/2. */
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

  /**
   * Rounds to the nearest int, with halves rounded up. The result is clamped to the range of an
   * int.
   */
  public static int round(double value) {
    double below = Math.floor(value);
    return floor(value - below >= 0.5 ? below + 1 : below);
  }

  /** Rounds down to an int. The result is clamped to the range of an int, and NaN gives 0. */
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

  /**
   * Returns {@code a / b}. Throws {@code ArithmeticException} on every runtime if {@code b} is 0.
   */
  @DeterminismExempt("the divisor is checked")
  public static int divide(int a, int b) {
    if (b == 0) {
      throw new ArithmeticException("Cannot divide " + a + " by zero");
    }
    // WebAssembly traps on the least int divided by -1.
    return b == -1 ? -a : a / b;
  }

  /**
   * Returns {@code a % b}. Throws {@code ArithmeticException} on every runtime if {@code b} is 0.
   */
  public static int remainder(int a, int b) {
    return a - divide(a, b) * b;
  }

  /** Returns {@code a / b}, rounded towards negative infinity. Throws if {@code b} is 0. */
  public static int floorDiv(int a, int b) {
    return divide(a, b) - ((a ^ b) < 0 && remainder(a, b) != 0 ? 1 : 0);
  }

  /**
   * Returns the remainder of {@link #floorDiv}. It has the sign of {@code b}, so {@code
   * floorMod(-1, 5)} is 4. Throws if {@code b} is 0.
   */
  public static int floorMod(int a, int b) {
    return a - floorDiv(a, b) * b;
  }

  /**
   * Wraps a value into [min, max), as on a screen whose edges join: {@code wrap(1300, 0, 1280)} is
   * 20.
   */
  public static double wrap(double value, double min, double max) {
    double range = max - min;
    double wrapped = value - Math.floor((value - min) / range) * range;
    // Rounding can land a hair outside, on either side of the seam.
    return wrapped < min || wrapped >= max ? min : wrapped;
  }

  /** Returns the equivalent angle in [-π, π). */
  public static double wrapAngle(double radians) {
    return wrap(radians, -Math.PI, Math.PI);
  }

  /** Limits a value to the range [min, max]. */
  public static double clamp(double value, double min, double max) {
    return value < min ? min : value > max ? max : value;
  }

  /**
   * Interpolates linearly: a fraction of 0 gives {@code from}, and 1 gives {@code to}. The fraction
   * is not clamped.
   */
  public static double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
  }
}
