package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.DOUBLES;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;

import dev.pekoe.motion.Position;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import probe.Samples.Suit;

/** What records, enums and every object have without writing it. */
final class Records {
  private Records() {}

  private record Point(double x, double y) {}

  private record Narrow(float value) {}

  private record Mixed(int count, long big, boolean on, char letter, byte small, String name) {}

  private record Card(Suit suit, Mixed mixed) {}

  private record Empty() {}

  private static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String message, Throwable cause) {
      super(message, cause);
    }
  }

  static void run() {
    records();
    for (Suit suit : Suit.values()) {
      see(suit.name(), suit.ordinal(), suit.toString(), suit.compareTo(Suit.SPADES));
      see(suit.equals(Suit.CLUBS), Suit.valueOf(suit.name()), "a " + suit);
      see(suit.getDeclaringClass() == Suit.class, Enum.valueOf(Suit.class, suit.name()));
    }
    see(Suit.class.getEnumConstants(), attempt(() -> Suit.valueOf("clubs")));
    for (Object value : new Object[] {null, "a", 7, Suit.HEARTS, new Empty()}) {
      see(Objects.equals(value, "a"), Objects.isNull(value), Objects.nonNull(value));
      see(Objects.toString(value), Objects.toString(value, "none"));
      see(Objects.requireNonNullElse(value, 1), Objects.requireNonNullElseGet(value, () -> 2));
      see(attempt(() -> Objects.requireNonNull(value)));
      see(attempt(() -> Objects.requireNonNull(value, "why")));
      see(attempt(() -> Objects.requireNonNull(value, () -> "why")));
      see(String.class.isInstance(value), attempt(() -> String.class.cast(value)));
      see(value != null && value.getClass() == Empty.class, new Object().equals(value));
    }
    for (int index : INTS) {
      see(attempt(() -> Objects.checkIndex(index, 7)));
    }
    see(Objects.compare("a", "b", Comparator.naturalOrder()));
    see(Objects.deepEquals(new int[] {1}, new int[] {1}));
    Refusal refusal = new Refusal("outer", new IllegalStateException("inner"));
    see(refusal.getMessage(), refusal.getCause().getMessage());
  }

  /** A released build shares the methods of the engine's records, and not those of a game's. */
  private static void records() {
    for (double a : DOUBLES) {
      see(new Point(a, 1).hashCode(), new Position(a, 1).hashCode());
      for (double b : DOUBLES) {
        see(new Point(1, a).equals(new Point(1, b)), new Position(1, a).equals(new Position(1, b)));
        see(new HashSet<>(List.of(new Point(a, 0))).contains(new Point(b, 0)));
      }
    }
    float[] floats = {0f, -0f, 1.5f, Float.NaN};
    for (float a : floats) {
      for (float b : floats) {
        see(new Narrow(a).equals(new Narrow(b)), new Narrow(a).hashCode());
      }
    }
    for (long big : LONGS) {
      Mixed mixed = new Mixed(-3, big, big > 0, 'x', (byte) big, big == 0 ? null : "name");
      see(mixed.hashCode(), mixed.toString(), new Card(Suit.HEARTS, mixed).toString());
      see(mixed.equals(new Mixed(-3, 7, true, 'x', (byte) 7, "name")), Objects.equals(mixed, null));
    }
    see(new Empty().hashCode(), new Empty().equals(new Empty()), new Empty().equals(new Object()));
  }
}
