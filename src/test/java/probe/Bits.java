package probe;

import static probe.Log.see;
import static probe.Samples.roll;

import java.util.BitSet;

/** {@code BitSet}, across the edges of its words. */
final class Bits {
  private Bits() {}

  static void run() {
    BitSet bits = new BitSet();
    BitSet other = new BitSet(70);
    for (int round = 0; round < 400; round++) {
      int at = roll(5) * 32 + roll(3) * roll(16);
      other.set(roll(140));
      other.clear(roll(140));
      switch (roll(9)) {
        case 0 -> bits.set(at, at + roll(70));
        case 1 -> bits.clear(at, at + roll(70));
        case 2 -> bits.flip(at);
        case 3 -> bits.and(other);
        case 4 -> bits.or(other);
        case 5 -> bits.xor(other);
        case 6 -> bits.andNot(other);
        case 7 -> bits.clear();
        default -> bits.set(at, roll(2) == 0);
      }
      see(bits.get(at), bits.cardinality(), bits.length(), bits.isEmpty(), bits.intersects(other));
      see(bits.nextSetBit(at), bits.nextClearBit(at), bits.stream().toArray(), bits.equals(other));
    }
  }
}
