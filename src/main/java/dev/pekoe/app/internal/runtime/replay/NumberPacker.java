package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.math.Maths;

/**
 * Packs numbers by learning what is usual. Deflate needs kilobytes of input before it gains, and a
 * link has a few hundred bytes. Players keep what this writes, so it must never change.
 *
 * <p>A number is a row of decisions: whether it needs another bit, and then each bit under its
 * highest. Each decision is counted twice, for the kind of number alone and for its context too.
 * The first count is the guess until the second has seen enough.
 */
final class NumberPacker {
  private static final int SLOT_BITS = 16;
  private static final int CERTAIN = 1 << RangeCoder.CHANCE_BITS;

  /** The count for the kind weighs as much as this many decisions in the context. */
  private static final int TRUST = 6;

  /** Counts are halved here, so that they follow a player whose habits change. */
  private static final int MEMORY = 1000;

  private final RangeCoder coder;
  private final int[] ones = new int[1 << SLOT_BITS];
  private final int[] totals = new int[1 << SLOT_BITS];

  NumberPacker(RangeCoder coder) {
    this.coder = coder;
  }

  /** Writes the given number, or ignores it and reads one. Returns the true number. */
  int code(int given, int kind, int context) {
    int general = mix(0, kind);
    int particular = mix(general, context);
    int givenLength = Integer.SIZE - Integer.numberOfLeadingZeros(given);
    int length = 0;
    while (length < Integer.SIZE
        && decide(length < givenLength, mix(general, -1 - length), mix(particular, -1 - length))) {
      length++;
    }
    int value = length == 0 ? 0 : 1;
    for (int bit = length - 2; bit >= 0; bit--) {
      // A set of actions is mostly one bit, so it is worth knowing that none has come yet.
      int alone = (value & (value - 1)) == 0 ? 1 : 0;
      boolean one =
          decide(
              (given >>> bit & 1) != 0,
              mix(mix(general, Integer.MIN_VALUE), alone),
              mix(mix(mix(particular, Integer.MIN_VALUE), length), value));
      value = value << 1 | (one ? 1 : 0);
    }
    return value;
  }

  private boolean decide(boolean given, int generalKey, int particularKey) {
    int general = generalKey >>> (Integer.SIZE - SLOT_BITS);
    int particular = particularKey >>> (Integer.SIZE - SLOT_BITS);
    int guess = Maths.divide((2 * ones[general] + 1) * CERTAIN, 2 * totals[general] + 2);
    int chance =
        Maths.divide(ones[particular] * CERTAIN + TRUST * guess, totals[particular] + TRUST);
    boolean one = coder.code(given, Math.max(1, Math.min(CERTAIN - 1, chance)));
    count(general, one);
    count(particular, one);
    return one;
  }

  private void count(int slot, boolean one) {
    ones[slot] += one ? 1 : 0;
    if (++totals[slot] == MEMORY) {
      ones[slot] >>= 1;
      totals[slot] >>= 1;
    }
  }

  private static int mix(int key, int more) {
    int mixed = (key + more + 1) * 0x9e3779b1;
    return (mixed ^ mixed >>> 15) * 0x85ebca77;
  }
}
