package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;
import static probe.Samples.TEXTS;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.lists;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import probe.Samples.Item;

/** {@code Collectors}. A map whose order follows hashes is sorted before it is seen. */
final class Collecting {
  private Collecting() {}

  static void run() {
    Comparator<Item> byKey = Comparator.naturalOrder();
    List<Collector<Item, ?, ?>> collectors =
        List.of(
            Collectors.toList(),
            Collectors.toUnmodifiableList(),
            Collectors.toCollection(TreeSet::new),
            Collectors.counting(),
            Collectors.minBy(byKey),
            Collectors.maxBy(byKey),
            Collectors.summingInt(item -> INTS[12 - item.id()]),
            Collectors.summingLong(item -> LONGS[10 - item.id()]),
            Collectors.averagingInt(item -> INTS[12 - item.id()]),
            Collectors.averagingLong(item -> LONGS[10 - item.id()]),
            Collectors.mapping(Item::id, Collectors.toList()),
            Collectors.filtering(item -> item.id() > 3, Collectors.toList()),
            Collectors.flatMapping(item -> Stream.of(item, item), Collectors.toList()),
            Collectors.reducing((a, b) -> b),
            Collectors.reducing(item(), (a, b) -> b),
            Collectors.reducing(1, Item::id, (a, b) -> a * 3 + b),
            Collectors.collectingAndThen(Collectors.toSet(), set -> set.size()),
            Collectors.collectingAndThen(Collectors.toUnmodifiableSet(), set -> set.size()),
            Collectors.collectingAndThen(Collectors.counting(), count -> -count),
            Collectors.collectingAndThen(
                Collectors.summarizingInt(Item::id), summary -> summary.getSum()),
            Collectors.toMap(Item::key, Item::id, (a, b) -> a - b, LinkedHashMap::new),
            Collectors.groupingBy(Item::key, LinkedHashMap::new, Collectors.toList()),
            Collectors.groupingBy(Item::key, TreeMap::new, Collectors.counting()));
    for (List<Item> items : lists()) {
      for (Collector<Item, ?, ?> collector : collectors) {
        see(items.stream().collect(collector));
      }
      sorted(items, Collectors.toMap(Item::key, Item::id));
      sorted(items, Collectors.toMap(Item::key, Item::id, (a, b) -> a - b));
      sorted(items, Collectors.toUnmodifiableMap(Item::key, Item::id));
      sorted(items, Collectors.groupingBy(Item::key));
      sorted(items, Collectors.groupingBy(Item::key, Collectors.summingInt(Item::id)));
      sorted(items, Collectors.partitioningBy(item -> item.id() > 3));
      sorted(items, Collectors.partitioningBy(item -> item.id() > 3, Collectors.counting()));
    }
    for (List<String> texts : List.of(List.<String>of(), List.of("", ""), List.of(TEXTS))) {
      see(texts.stream().collect(Collectors.joining()));
      see(texts.stream().collect(Collectors.joining(", ")));
      see(texts.stream().collect(Collectors.joining(", ", "<", ">")));
    }
  }

  private static <K, V> void sorted(List<Item> items, Collector<Item, ?, Map<K, V>> collector) {
    see(attempt(() -> new TreeMap<>(items.stream().collect(collector))));
  }
}
