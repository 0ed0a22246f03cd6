package probe;

import static probe.Log.see;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.lists;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import probe.Samples.Item;

/** Streams of objects, one element after another. */
final class Streams {
  private Streams() {}

  static void run() {
    for (List<Item> items : lists()) {
      steps(() -> items.stream());
      ends(() -> items.stream());
      ends(() -> items.stream().filter(item -> item.id() > 2).sorted().skip(1).limit(5));
      ends(() -> items.stream().flatMap(item -> Stream.of(item, item)).distinct());
      ends(() -> items.stream().flatMap(Stream::of).dropWhile(item -> item.key() > 1));
      ends(() -> items.stream().flatMap(Stream::of).takeWhile(item -> item.key() > 0));
      steps(() -> items.stream().flatMap(item -> Stream.of(item, item).limit(item.id() % 3)));
      ends(() -> Stream.concat(items.stream().limit(2), items.stream().skip(1)));
    }
    see(Stream.empty().toList(), Stream.of(1).toList(), Stream.generate(() -> 1).limit(3).toList());
    see(Stream.iterate(1, n -> n * 3).limit(30).toList());
    see(Stream.iterate(1, n -> n < 100, n -> n * 3).toList());
  }

  private static void steps(Supplier<Stream<Item>> all) {
    see(all.get().map(Item::key).distinct().toList());
    see(all.get().sorted(Comparator.comparingInt(Item::id)).toList());
    see(all.get().takeWhile(item -> item.key() < 4).toList());
    see(all.get().dropWhile(item -> item.key() < 4).toList());
    for (int count : new int[] {0, 1, 3, 100}) {
      see(all.get().limit(count).toList(), all.get().skip(count).toList());
      see(all.get().flatMap(item -> Stream.of(item, item, item)).skip(count).limit(4).toList());
    }
    see(all.get().mapToInt(Item::id).toArray(), all.get().mapToLong(Item::id).toArray());
    see(all.get().mapToDouble(item -> item.id() / 3.0).toArray());
    see(all.get().flatMapToInt(item -> IntStream.range(0, item.key())).toArray());
  }

  private static void ends(Supplier<Stream<Item>> all) {
    Comparator<Item> byKey = Comparator.naturalOrder();
    Predicate<Item> low = item -> item.key() < 3;
    see(all.get().count(), all.get().findFirst(), all.get().min(byKey), all.get().max(byKey));
    see(all.get().anyMatch(low), all.get().allMatch(low), all.get().noneMatch(low));
    see(all.get().toList(), all.get().toArray(), all.get().toArray(Item[]::new));
    see(all.get().reduce((a, b) -> new Item(a.key() - b.key(), b.id())));
    see(all.get().map(Item::id).reduce(1, (a, b) -> a * 3 + b));
    see(all.get().reduce("", (text, item) -> text + item.id(), (a, b) -> a + b));
    see(all.get().collect(ArrayList<Item>::new, (list, item) -> list.add(item), ArrayList::addAll));
    all.get().forEach(item -> see(item));
    all.get().forEachOrdered(item -> see(item));
  }
}
