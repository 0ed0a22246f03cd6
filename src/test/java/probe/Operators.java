package probe;

import static probe.Log.see;
import static probe.Samples.DOUBLES;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;
import static probe.Samples.TEXTS;

/** The language's own operations, which the check allows without a list. */
final class Operators {
  private Operators() {}

  static void run() {
    for (int a : INTS) {
      see(-a, ~a, (int) (byte) a, (int) (short) a, (char) a, (long) a, (double) a);
      see(a / -1, a % -1, a / 3, a % 3, a / -8, a % 8);
      for (int b : INTS) {
        see(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b);
        if (b != 0) {
          see(a / b, a % b, (double) (a % b), a * (a / b));
        }
      }
    }
    for (long a : LONGS) {
      see(-a, ~a, (int) a, (double) a, a / -1L, a % -1L, a / 3, a % 1000);
      for (long b : LONGS) {
        see(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b);
        if (b != 0) {
          see(a / b, a % b);
        }
      }
    }
    for (double a : DOUBLES) {
      for (double b : DOUBLES) {
        see(-a, a + b, a - b, a * b, a / b, a + (b + 0.3), a * (b / 3));
        see(a % b, a % (b * 3), a % (b / 3), a % -b, 3 * (a % b), a * 3 % b, a % (b % 3));
        see(a < b, a <= b, a > b, a >= b, a == b, a != b, !(a < b), !(a >= b));
      }
    }
    double[] mixed = Samples.doubles(200);
    for (int i = 1; i < mixed.length; i++) {
      see(mixed[i] % mixed[i - 1], mixed[i] % 0.1, mixed[i] % (2 * Math.PI));
    }
    for (String text : new String[] {"Aa", "BB", ""}) {
      see(
          switch (text) {
            case "Aa" -> 1;
            case "BB" -> 2;
            default -> 3;
          });
    }
    see(TEXTS.clone(), INTS.clone());
  }
}
