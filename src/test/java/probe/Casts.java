package probe;

import static probe.Log.see;

/**
 * Between whole numbers and floating point, at the ends of each range and on either side of a half.
 */
final class Casts {
  private static final double[] EDGES = {
    0.49999999999999994,
    0.5,
    0.5000000000000001,
    1.5,
    2.5,
    127.9,
    300.7,
    70_000.5,
    0x1p31 - 1.5,
    0x1p31 - 0.5,
    0x1p31,
    0x1p31 + 1,
    0x1p32 + 5,
    0x1p52 - 0.5,
    0x1p52 + 1,
    0x1p63 - 1024,
    0x1p63,
    0x1p64,
    1e-46,
    1e39
  };

  private Casts() {}

  static void run() {
    for (double[] values : new double[][] {EDGES, Samples.DOUBLES, Samples.doubles(40)}) {
      for (double value : values) {
        fromDouble(value);
        fromDouble(-value);
      }
    }
    for (float a : Floats.EDGES) {
      see((int) a, (long) a, (short) a, (byte) a, (char) a, (int) -a, (long) -a, (double) a);
    }
    for (int a : Samples.INTS) {
      see((float) a, (float) (a + 16_777_217), a * 0.1f, Integer.valueOf(a).floatValue());
    }
    for (long a : Samples.LONGS) {
      see((float) a, Long.valueOf(a).floatValue());
    }
    // Just off half way between two floats, by less than a double can hold.
    for (int power = 50; power < 63; power++) {
      for (int off = -1; off <= 1; off++) {
        long half = 1L << (power - 24);
        long near = (1L << power) + half + off;
        see((float) near, (float) -near, (float) (near + 2 * half), (float) -(near + 2 * half));
      }
    }
  }

  private static void fromDouble(double a) {
    see((int) a, (long) a, (short) a, (byte) a, (char) a, (float) a, (double) (int) a);
    see(Math.round(a), Math.rint(a), StrictMath.round(a), StrictMath.rint(a), (int) Math.round(a));
    Double boxed = a;
    see(boxed.intValue(), boxed.longValue(), boxed.floatValue());
    Number number = boxed;
    see(number.intValue(), number.longValue(), number.floatValue(), number.doubleValue());
  }
}
