package probe;

import static probe.Log.see;
import static probe.Samples.DOUBLES;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.lists;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import probe.Samples.Item;

/** Comparators, and the ways to combine functions. */
final class Functions {
  private Functions() {}

  static void run() {
    Comparator<Item> byKey = Comparator.comparingInt(Item::key);
    List<Comparator<Item>> orders =
        List.of(
            Comparator.naturalOrder(),
            Comparator.reverseOrder(),
            Collections.reverseOrder(),
            Collections.reverseOrder(byKey),
            byKey.reversed(),
            Comparator.comparing(Item::id),
            Comparator.comparing(Item::id, Comparator.reverseOrder()),
            Comparator.comparingLong(item -> LONGS[item.id()]),
            Comparator.comparingDouble(item -> DOUBLES[item.id() * 12 / 7]),
            byKey.thenComparing(Item::id),
            byKey.thenComparing(Item::id, Comparator.reverseOrder()),
            byKey.thenComparing(Comparator.comparingInt(Item::id)),
            byKey.thenComparingInt(item -> INTS[12 - item.id()]),
            byKey.thenComparingLong(item -> LONGS[item.id()]),
            byKey.thenComparingDouble(item -> DOUBLES[item.id()]));
    for (Comparator<Item> order : orders) {
      for (List<Item> items : lists()) {
        items.sort(order);
        Item a = item();
        Item b = item();
        see(items, order.compare(a, b));
        see(BinaryOperator.minBy(order).apply(a, b), BinaryOperator.maxBy(order).apply(a, b));
      }
    }
    List<Item> gaps = Arrays.asList(item(), null, item(), null, item());
    gaps.sort(Comparator.nullsFirst(byKey));
    see(gaps);
    gaps.sort(Comparator.nullsLast(byKey));
    see(gaps);
    for (int value : INTS) {
      combine(value);
    }
  }

  private static void combine(int value) {
    Function<Integer, Integer> twice = n -> n * 2;
    BiFunction<Integer, Integer, Integer> minus = (a, b) -> a - b;
    see(twice.andThen(n -> n + 1).apply(value), twice.<Integer>compose(n -> n + 1).apply(value));
    see(Function.identity().apply(value), UnaryOperator.identity().apply(value));
    see(minus.andThen(twice).apply(value, 1));
    Predicate<Integer> even = n -> n % 2 == 0;
    see(even.and(n -> n > 0).test(value), even.or(n -> n > 0).test(value));
    see(
        even.negate().test(value),
        Predicate.not(even).test(value),
        Predicate.isEqual(7).test(value));
    IntPredicate odd = n -> n % 2 != 0;
    see(odd.negate().and(n -> n > 0).or(n -> n == -7).test(value));
    Consumer<Integer> first = n -> see(n);
    first.andThen(n -> see(-n)).accept(value);
  }
}
