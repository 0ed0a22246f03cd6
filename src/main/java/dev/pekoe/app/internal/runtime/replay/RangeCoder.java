package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Binary arithmetic coding. A range of 32-bit numbers is split by the chance of each bit, and the
 * bit picks a part, so a likely bit costs far less than one bit. Leading bytes that both ends of
 * the range agree on are settled. Writing and reading are the same steps.
 */
final class RangeCoder {
  /** Chances are out of two to this power. */
  static final int CHANCE_BITS = 12;

  private final @Nullable ByteWriter out;
  private final @Nullable ByteReader in;
  private int low;
  private int high = -1;

  /** When reading, the four bytes that the range is about. */
  private int window;

  RangeCoder(ByteWriter out) {
    this.out = out;
    in = null;
  }

  RangeCoder(ByteReader in) {
    this.in = in;
    out = null;
    for (int i = 0; i < Integer.BYTES; i++) {
      window = window << 8 | nextByte();
    }
  }

  /** Writes the given bit, or ignores it and reads one. Returns the true bit. */
  boolean code(boolean given, int chanceOfOne) {
    int range = high - low;
    int mask = (1 << CHANCE_BITS) - 1;
    int split =
        low
            + (range >>> CHANCE_BITS) * chanceOfOne
            + (((range & mask) * chanceOfOne) >>> CHANCE_BITS);
    boolean one = in == null ? given : window + Integer.MIN_VALUE <= split + Integer.MIN_VALUE;
    high = one ? split : high;
    low = one ? low : split + 1;
    while ((low ^ high) >>> 24 == 0) {
      if (out != null) {
        out.oneByte(low >>> 24);
      }
      low <<= 8;
      high = high << 8 | 0xff;
      window = window << 8 | nextByte();
    }
    return one;
  }

  /** Writes a byte that lies in the range when zeros follow it. */
  void finish() {
    Objects.requireNonNull(out).oneByte((low >>> 24) + 1);
  }

  private int nextByte() {
    return in == null || in.left() == 0 ? 0 : in.oneByte();
  }
}
