package probe;

import static probe.Log.see;
import static probe.Samples.DOUBLES;
import static probe.Samples.doubles;

/** {@code Double}, and the functions on doubles whose results are exactly defined. */
final class Fractions {
  private Fractions() {}

  static void run() {
    for (double a : DOUBLES) {
      ofOne(a);
      for (double b : DOUBLES) {
        see(Math.min(a, b), Math.max(a, b), StrictMath.min(a, b), StrictMath.max(a, b));
        see(Double.min(a, b), Double.max(a, b), Double.sum(a, b), Double.compare(a, b));
        see(Math.copySign(a, Double.isNaN(b) ? 1 : b), Math.IEEEremainder(a, b));
        see(Double.valueOf(a).equals(b), Double.valueOf(a).compareTo(b));
      }
    }
    for (double a : doubles(50)) {
      ofOne(a);
    }
  }

  private static void ofOne(double a) {
    see(Math.sqrt(a), Math.floor(a), Math.ceil(a), Math.abs(a), Math.signum(a));
    see(StrictMath.sqrt(a), StrictMath.floor(a), StrictMath.ceil(a), StrictMath.abs(a));
    see(Double.isNaN(a), Double.isFinite(a), Double.isInfinite(a), Double.hashCode(a));
    see(Double.doubleToLongBits(a), Double.longBitsToDouble(Double.doubleToLongBits(a) ^ 1));
    see(Math.toRadians(a), Math.toDegrees(a), StrictMath.toRadians(a), StrictMath.toDegrees(a));
    see(Math.IEEEremainder(a, 2 * Math.PI), Math.IEEEremainder(a, 1), Math.IEEEremainder(a, 2));
    see(Math.nextUp(a), Math.nextDown(a), StrictMath.signum(a));
    Double boxed = a;
    see(boxed.doubleValue(), boxed.isNaN(), boxed.isInfinite());
  }
}
