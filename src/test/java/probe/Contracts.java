package probe;

import static probe.Log.see;
import static probe.Samples.roll;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** What every kind of collection is put through, since a call may go by way of any interface. */
final class Contracts {
  private Contracts() {}

  /** Only what does not depend on the order of the elements. */
  static <T> void lookUp(Collection<T> all, Supplier<T> sample) {
    see(all.size(), all.isEmpty(), all.contains(sample.get()));
    see(all.containsAll(List.of(sample.get(), sample.get())), all.containsAll(List.of()));
  }

  static <T> void walk(Collection<T> all) {
    see(all, all.toArray(), all.toArray(new Object[0]), all.toArray(Object[]::new));
    see(all.stream().toList());
    List<T> visited = new ArrayList<>();
    all.forEach(element -> visited.add(element));
    all.iterator().forEachRemaining(element -> visited.add(element));
    see(visited);
  }

  /** One change, chosen by the dice. More of them add than remove, so the collection grows. */
  static <T> void change(Collection<T> all, Supplier<T> sample) {
    List<T> some = List.of(sample.get(), sample.get(), sample.get(), sample.get(), sample.get());
    switch (roll(12)) {
      case 0 -> see(all.remove(sample.get()));
      case 1 -> see(all.removeIf(element -> some.contains(element)));
      case 2 -> see(all.removeAll(some));
      case 3 -> {
        List<T> kept = new ArrayList<>(all);
        kept.removeAll(some);
        see(all.retainAll(kept));
      }
      case 4 -> {
        if (roll(6) == 0) {
          all.clear();
        }
      }
      case 5, 6, 7 -> see(all.add(sample.get()));
      default -> see(all.addAll(some));
    }
  }

  static void thin(Iterator<?> iterator) {
    List<Object> visited = new ArrayList<>();
    while (iterator.hasNext()) {
      visited.add(iterator.next());
      if (roll(5) == 0) {
        iterator.remove();
      }
    }
    see(visited);
  }

  /** One round of all the above, for a collection that has an order. */
  static <T> void exercise(Collection<T> all, Supplier<T> sample) {
    change(all, sample);
    if (roll(4) == 0) {
      thin(all.iterator());
    }
    lookUp(all, sample);
    walk(all);
  }
}
