package dev.pekoe.ecs.internal;

/** Compares values for the caches that must not change a single bit. */
public final class Bits {
  private Bits() {}

  /**
   * Like {@code ==}, but tells 0 from -0, as the hash does. It reads no bits, since a long is slow
   * in JavaScript.
   */
  public static boolean same(double a, double b) {
    return a == b && (a != 0 || 1 / a == 1 / b);
  }

  /** The first place in a range at which two arrays differ, or else the first after it. */
  public static int mismatch(double[] a, double[] b, int from, int to) {
    int at = from;
    while (at < to && same(a[at], b[at])) {
      at++;
    }
    return at;
  }

  /** The same for whole numbers. */
  public static int mismatch(int[] a, int[] b, int from, int to) {
    int at = from;
    while (at < to && a[at] == b[at]) {
      at++;
    }
    return at;
  }
}
