package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;

/** The boxes of whole numbers and booleans, and their part of {@code Math}. */
final class WholeNumbers {
  private WholeNumbers() {}

  private static final String[] NUMERALS = {
    "0",
    "-0",
    "+7",
    "007",
    "",
    "-",
    "+",
    " 1",
    "1.0",
    "ff",
    "2147483647",
    "2147483648",
    "-2147483648",
    "-2147483649",
    "9999999999",
    "9223372036854775807",
    "9223372036854775808",
    "-9223372036854775808",
    "99999999999999999999"
  };

  static void run() {
    for (int a : INTS) {
      ofInt(a);
      for (int b : INTS) {
        ofInts(a, b);
      }
    }
    for (long a : LONGS) {
      ofLong(a);
      for (long b : LONGS) {
        ofLongs(a, b);
      }
    }
    for (String text : NUMERALS) {
      see(attempt(() -> Integer.parseInt(text)), attempt(() -> Integer.valueOf(text)));
      see(attempt(() -> Integer.parseInt(text, 16)), attempt(() -> Long.parseLong(text)));
    }
    for (Boolean a : new Boolean[] {Boolean.TRUE, Boolean.FALSE}) {
      see(a.toString(), Boolean.toString(a), Boolean.hashCode(a), "" + a, String.valueOf(!a));
      see(a.equals(true), a.compareTo(false), Boolean.compare(a, true));
      see(Boolean.logicalAnd(a, true), Boolean.logicalOr(a, false), Boolean.logicalXor(a, true));
    }
    see(Boolean.parseBoolean("TRUE"), Boolean.parseBoolean("yes"), Boolean.parseBoolean(null));
  }

  private static void ofInt(int a) {
    see(Math.abs(a), Integer.signum(a), Integer.bitCount(a), Integer.hashCode(a));
    see(Integer.highestOneBit(a), Integer.lowestOneBit(a), Integer.reverse(a));
    see(Integer.numberOfLeadingZeros(a), Integer.numberOfTrailingZeros(a));
    see(Integer.toString(a), Integer.toString(a, 36), String.valueOf(a), "" + a);
    see(Integer.toHexString(a), Integer.toBinaryString(a), Integer.toUnsignedLong(a));
    Integer boxed = a;
    see(boxed.toString(), boxed.longValue(), boxed.doubleValue(), boxed.intValue());
    Number number = boxed;
    Short middle = (short) a;
    Byte small = (byte) a;
    see(number.doubleValue(), middle.shortValue(), middle.intValue(), small.byteValue());
    see(small.intValue(), Byte.toUnsignedInt(small), Short.toUnsignedInt(middle));
  }

  private static void ofInts(int a, int b) {
    see(Math.min(a, b), Math.max(a, b), Integer.min(a, b), Integer.max(a, b), Integer.sum(a, b));
    see(Integer.compare(a, b), Integer.compareUnsigned(a, b));
    see(Integer.valueOf(a).compareTo(b), Integer.valueOf(a).equals(b));
    see(Integer.rotateLeft(a, b), Integer.rotateRight(a, b));
    see(attempt(() -> Math.addExact(a, b)), attempt(() -> Math.subtractExact(a, b)));
    see(attempt(() -> Math.multiplyExact(a, b)));
    if (b != 0) {
      see(Math.floorDiv(a, b), Math.floorMod(a, b));
    }
  }

  private static void ofLong(long a) {
    see(Math.abs(a), Long.signum(a), Long.bitCount(a), Long.hashCode(a));
    see(Long.highestOneBit(a), Long.lowestOneBit(a), attempt(() -> Math.toIntExact(a)));
    see(Long.numberOfLeadingZeros(a), Long.numberOfTrailingZeros(a));
    see(Long.toString(a), Long.toHexString(a), Long.toBinaryString(a), String.valueOf(a), "" + a);
    Long boxed = a;
    see(boxed.toString(), boxed.intValue(), boxed.doubleValue(), boxed.longValue());
    for (int b : INTS) {
      see(Long.rotateLeft(a, b), Long.rotateRight(a, b));
      if (b != 0) {
        see(Math.floorDiv(a, b), Math.floorMod(a, b));
      }
    }
  }

  private static void ofLongs(long a, long b) {
    see(Math.min(a, b), Math.max(a, b), Long.min(a, b), Long.max(a, b), Long.sum(a, b));
    see(Long.compare(a, b), Long.valueOf(a).compareTo(b), Long.valueOf(a).equals(b));
    if (b != 0) {
      see(Math.floorDiv(a, b), Math.floorMod(a, b));
    }
  }
}
