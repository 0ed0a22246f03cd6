package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.INTS;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.roll;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import probe.Samples.Item;
import probe.Samples.Suit;

/** Sets. Those whose order follows hashes are only asked what they hold. */
final class Sets {
  private Sets() {}

  static void run() {
    Comparator<Item> fully = Comparator.<Item>naturalOrder().thenComparingInt(Item::id);
    for (Set<Item> set :
        List.<Set<Item>>of(new HashSet<>(), new HashSet<>(2), new HashSet<>(items(9)))) {
      for (int round = 0; round < 60; round++) {
        Contracts.change(set, Samples::item);
        Contracts.lookUp(set, Samples::item);
        see(
            set.equals(new LinkedHashSet<>(set)),
            set.equals(Set.of()),
            set.equals(Set.copyOf(set)));
      }
    }
    for (Set<Item> set :
        List.<Set<Item>>of(
            new LinkedHashSet<>(), new LinkedHashSet<>(2), new LinkedHashSet<>(items(9)))) {
      for (int round = 0; round < 60; round++) {
        Contracts.exercise(set, Samples::item);
        see(set.equals(new HashSet<>(set)), Collections.unmodifiableSet(set));
      }
    }
    for (NavigableSet<Item> set :
        List.of(
            new TreeSet<Item>(),
            new TreeSet<>(fully),
            new TreeSet<>(items(9)),
            new TreeSet<>(new TreeSet<>(fully.reversed())))) {
      for (int round = 0; round < 80; round++) {
        Contracts.exercise(set, Samples::item);
        navigate(set);
        navigate(set.descendingSet());
      }
    }
    ofEnums();
    for (Set<Integer> set :
        List.<Set<Integer>>of(
            Set.of(),
            Set.of(1),
            Set.of(1, 2),
            Set.of(1, 2, 3),
            Set.of(1, 2, 3, 4),
            Set.of(1, 2, 3, 4, 5),
            Set.of(1, 2, 3, 4, 5, 6),
            Set.of(1, 2, 3, 4, 5, 6, 7),
            Set.of(1, 2, 3, 4, 5, 6, 7, 8),
            Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9),
            Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
            Set.of(new Integer[] {-1, Integer.MIN_VALUE, 7}),
            Set.copyOf(List.of(1, 1, 2)),
            Set.copyOf(new HashSet<>()),
            Collections.emptySet(),
            Collections.singleton(1))) {
      for (int value : INTS) {
        Contracts.lookUp(set, () -> value);
      }
    }
  }

  static void navigate(NavigableSet<Item> set) {
    Item a = item();
    Item b = item();
    see(set, set.floor(a), set.ceiling(a), set.lower(a), set.higher(a));
    see(attempt(() -> set.first()), attempt(() -> set.last()));
    see(set.headSet(a), set.tailSet(a), set.headSet(a, true), set.tailSet(a, false));
    see(attempt(() -> set.subSet(a, b)), attempt(() -> set.subSet(a, false, b, true)));
    switch (roll(12)) {
      case 0 -> see(set.pollFirst());
      case 1 -> see(set.pollLast());
      case 2 -> Contracts.thin(set.descendingIterator());
      case 3 -> set.headSet(a).clear();
      default -> see(set.tailSet(a).size(), set.headSet(a).contains(b), set.headSet(a).isEmpty());
    }
  }

  private static void ofEnums() {
    EnumSet<Suit> suits = EnumSet.noneOf(Suit.class);
    for (int round = 0; round < 100; round++) {
      Contracts.exercise(suits, () -> Suit.values()[roll(4)]);
      see(EnumSet.complementOf(suits), EnumSet.copyOf(suits), suits.equals(Set.copyOf(suits)));
      see(suits.containsAll(EnumSet.of(Suit.HEARTS)), suits.removeAll(EnumSet.of(Suit.CLUBS)));
    }
    Suit a = Suit.DIAMONDS;
    Suit b = Suit.HEARTS;
    see(EnumSet.allOf(Suit.class), EnumSet.range(b, a), EnumSet.copyOf(List.of(a, b)));
    see(EnumSet.of(a, b), EnumSet.of(a, b, a), EnumSet.of(a, b, a, b), EnumSet.of(a, b, a, b, a));
    see(EnumSet.of(a, Suit.values()));
  }
}
