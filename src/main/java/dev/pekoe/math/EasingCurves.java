package dev.pekoe.math;

/** The families of {@link Easing}. Each is written once, as the curve that starts slowly. */
final class EasingCurves {
  /** In the order that {@link Easing} lists them, from IN_QUAD on. The last is the bounce. */
  private static final int QUAD = 0;

  private static final int QUART = 1;
  private static final int QUINT = 2;
  private static final int SINE = 3;
  private static final int EXPO = 4;
  private static final int CIRC = 5;
  private static final int ELASTIC = 6;

  private EasingCurves() {}

  /** Each family has three curves in a row: in, out, and both. */
  static double at(int curve, double t) {
    int family = curve / 3;
    if (t <= 0 || t >= 1) {
      return t;
    }
    return switch (curve % 3) {
      case 0 -> in(family, t);
      case 1 -> 1 - in(family, 1 - t);
      default -> t < 0.5 ? in(family, 2 * t) / 2 : 1 - in(family, 2 - 2 * t) / 2;
    };
  }

  private static double in(int family, double t) {
    return switch (family) {
      case QUAD -> t * t;
      case QUART -> t * t * t * t;
      case QUINT -> t * t * t * t * t;
      case SINE -> 1 - Maths.cos(t * Math.PI / 2);
      case EXPO -> growth(t);
      case CIRC -> 1 - Math.sqrt(1 - t * t);
      case ELASTIC -> growth(t) * Maths.cos((1 - t) * Maths.TAU / 0.3);
      default -> bounce(1 - t);
    };
  }

  /** Doubles ten times, and is lowered to start at exactly 0. */
  private static double growth(double t) {
    return (Maths.pow(2, 10 * t) - 1) / 1023;
  }

  /** The height of a ball that is dropped from 1, and keeps half its speed at each bounce. */
  private static double bounce(double t) {
    // The fall takes 1, and the three bounces 1, 0.5 and 0.25.
    double time = 2.75 * t;
    double top = time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
    double half = time < 1 ? 1 : time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
    return half * half - (time - top) * (time - top);
  }
}
