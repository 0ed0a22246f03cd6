package probe;

import java.util.ArrayList;
import java.util.List;

/** Edge cases, in arrays so that no compiler works the results out ahead, and seeded dice. */
final class Samples {
  static final int[] INTS = {
    0, 1, -1, 2, -2, 7, -7, 32, 200, -129, 65_536, Integer.MAX_VALUE, Integer.MIN_VALUE
  };
  static final long[] LONGS = {
    0, 1, -1, 7, -7, 64, 1L << 31, -(1L << 32), (1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE
  };
  static final double[] DOUBLES = {
    0.0,
    -0.0,
    0.1,
    -0.5,
    1,
    -2.5,
    1e16,
    Double.MIN_VALUE,
    -Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.NaN
  };
  static final String[] TEXTS = {
    "", "a", "A", "aa", "aaa", "b,a,,c,", " \tx y\n", "\u2003é\u00a0", "Straße", "ΟΔΟΣ яЯ", "a😀b"
  };

  enum Suit {
    CLUBS,
    HEARTS {
      @Override
      public String toString() {
        return "hearts";
      }
    },
    SPADES,
    DIAMONDS
  }

  /** Items with one key compare as equal, and the id shows which came out first. */
  record Item(int key, int id) implements Comparable<Item> {
    @Override
    public int compareTo(Item other) {
      return Integer.compare(key, other.key);
    }

    @Override
    public String toString() {
      return key + "#" + id;
    }
  }

  private static int state;

  private Samples() {}

  static void reseed() {
    state = 20_261_226;
  }

  /** From 0 up to, but not including, the bound. */
  static int roll(int bound) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 1) % bound;
  }

  static Item item() {
    return new Item(roll(6), roll(8));
  }

  static List<Item> items(int count) {
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      items.add(item());
    }
    return items;
  }

  /** Empty, tiny, and long enough for a sort to change its method. */
  static List<List<Item>> lists() {
    return List.of(items(0), items(1), items(2), items(9), items(70));
  }

  static int[] ints(int count) {
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = roll(4) == 0 ? INTS[roll(INTS.length)] : roll(20) - 10;
    }
    return values;
  }

  /** Of many sizes, so that a sum depends on how it is rounded. */
  static double[] doubles(int count) {
    double[] values = new double[count];
    for (int i = 0; i < count; i++) {
      values[i] = (roll(2000) - 1000) / 7.0 * (1 << roll(30));
    }
    return values;
  }
}
