package dev.pekoe.tools.compiler.jdk;

/** The functions of {@code Math} that have one right result, which TeaVM's copy does not give. */
final class MathPatch {
  private MathPatch() {}

  public static long round(double value) {
    return (long) halfUp(value);
  }

  public static int round(float value) {
    return (int) halfUp(value);
  }

  /** From 2^52 up a double has no fraction, so adding that much rounds, with halves to even. */
  public static double rint(double value) {
    double size = Math.abs(value);
    if (!(size > 0 && size < 0x1p52)) {
      return value;
    }
    double whole = (size + 0x1p52) - 0x1p52;
    return value < 0 ? -whole : whole;
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  public static double IEEEremainder(double dividend, double divisor) {
    double step = Math.abs(divisor);
    // Within two steps, which tells whether the nearest multiple is even.
    double rest = Math.abs(dividend) % (2 * step);
    if (2 * rest > step) {
      rest -= step;
      rest -= 2 * rest >= step ? step : 0;
    }
    return dividend < 0 || 1 / dividend < 0 ? -rest : rest;
  }

  /** Adding a half first would round 0.49999999999999994 up. */
  static double halfUp(double value) {
    double below = Math.floor(value);
    return value - below >= 0.5 ? below + 1 : below;
  }
}
