package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.INTS;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.roll;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import probe.Samples.Item;
import probe.Samples.Suit;

/** Maps. Those whose order follows hashes are only asked what they hold. */
@SuppressWarnings("IdentityHashMapUsage") // A game may hold one as a Map.
final class Maps {
  private Maps() {}

  static void run() {
    Map<Item, Integer> seed = new LinkedHashMap<>();
    items(9).forEach(item -> seed.put(item, item.id()));
    for (Map<Item, Integer> map :
        List.<Map<Item, Integer>>of(new HashMap<>(), new HashMap<>(2), new HashMap<>(seed))) {
      for (int round = 0; round < 100; round++) {
        change(map, Samples::item);
        see(map.equals(new LinkedHashMap<>(map)), map.equals(seed), Map.copyOf(map).equals(map));
      }
    }
    List<Item> twins = List.of(new Item(1, 1), new Item(1, 1), item(), item());
    Map<Item, Integer> byIdentity = new IdentityHashMap<>();
    Map<Suit, Integer> bySuit = new EnumMap<>(Suit.class);
    for (int round = 0; round < 300; round++) {
      change(byIdentity, () -> twins.get(roll(4)));
      change(bySuit, () -> Suit.values()[roll(4)]);
      walk(bySuit);
    }
    for (Map<Item, Integer> map :
        List.<Map<Item, Integer>>of(
            new LinkedHashMap<>(), new LinkedHashMap<>(2), new LinkedHashMap<>(seed))) {
      for (int round = 0; round < 100; round++) {
        change(map, Samples::item);
        walk(map);
      }
    }
    Comparator<Item> fully = Comparator.<Item>reverseOrder().thenComparingInt(Item::id);
    for (NavigableMap<Item, Integer> map :
        List.of(
            new TreeMap<Item, Integer>(),
            new TreeMap<Item, Integer>(fully),
            new TreeMap<>(seed),
            new TreeMap<>(new TreeMap<Item, Integer>(fully)))) {
      for (int round = 0; round < 100; round++) {
        change(map, Samples::item);
        walk(map);
        navigate(map);
        int[] ends = map.comparator() == null ? new int[] {1, 4} : new int[] {4, 1};
        navigate(map.descendingMap());
        navigate(
            map.subMap(new Item(ends[0], 3), roll(2) == 0, new Item(ends[1], 3), roll(2) == 0));
      }
    }
    Map.Entry<Integer, String> pair = new AbstractMap.SimpleEntry<>(1, null);
    see(pair.setValue("a"), pair.getKey(), pair.getValue(), pair.equals(Map.entry(1, "a")));
    TreeMap<Integer, String> gaps = new TreeMap<>();
    see(gaps.put(1, null), gaps.firstEntry(), gaps.containsKey(1), gaps.getOrDefault(1, "none"));
    fixed();
  }

  private static <K> void change(Map<K, Integer> map, Supplier<K> keys) {
    K key = keys.get();
    int value = roll(4);
    see(map.put(keys.get(), roll(4)));
    switch (roll(13)) {
      case 0 -> see(map.putIfAbsent(key, value));
      case 1 -> see(map.remove(key));
      case 2 -> see(map.remove(key, value));
      case 3 -> see(map.replace(key, value));
      case 4 -> see(map.replace(key, value, 3));
      case 5 -> see(map.merge(key, value, (a, b) -> a.equals(b) ? null : a - b));
      case 6 -> see(map.compute(key, (k, old) -> old == null ? Integer.valueOf(value) : null));
      case 7 -> see(map.computeIfAbsent(key, k -> value == 0 ? null : value));
      case 8 -> see(map.computeIfPresent(key, (k, old) -> value == 0 ? null : old ^ 1));
      case 9 -> map.putAll(Map.of(key, value));
      case 10 -> map.replaceAll((k, old) -> old ^ 1);
      case 11 -> {
        if (value == 0) {
          map.clear();
        }
      }
      default -> see(map.put(key, value));
    }
    see(map.get(key), map.getOrDefault(keys.get(), -1), map.size(), map.isEmpty());
    see(map.containsKey(keys.get()), map.containsValue(value));
  }

  private static <K> void walk(Map<K, Integer> map) {
    see(map, Collections.unmodifiableMap(map), map.equals(new HashMap<>(map)));
    Contracts.walk(map.keySet());
    Contracts.walk(map.values());
    List<Object> visited = new ArrayList<>();
    map.forEach((key, value) -> visited.add(Map.entry(key, value)));
    see(visited, new ArrayList<>(map.entrySet()), map.entrySet().stream().toList());
    switch (roll(24)) {
      case 0 -> Contracts.thin(map.keySet().iterator());
      case 1 -> Contracts.thin(map.values().iterator());
      case 2 -> see(map.entrySet().removeIf(entry -> entry.getValue() == 1));
      case 3 -> see(map.values().remove(2));
      case 4 -> map.entrySet().forEach(entry -> see(entry.getKey(), entry.setValue(roll(4))));
      case 5 -> map.keySet().forEach(key -> see(map.put(key, roll(4))));
      default -> see(map.values().contains(2), map.keySet().size());
    }
  }

  private static void navigate(NavigableMap<Item, Integer> map) {
    Item a = item();
    Item b = item();
    see(
        map.firstEntry(),
        map.lastEntry(),
        attempt(() -> map.firstKey()),
        attempt(() -> map.lastKey()));
    see(map.floorKey(a), map.ceilingKey(a), map.lowerKey(a), map.higherKey(a));
    see(map.floorEntry(a), map.ceilingEntry(a), map.lowerEntry(a), map.higherEntry(a));
    see(attempt(() -> map.headMap(a)), attempt(() -> map.headMap(a, true)));
    see(attempt(() -> map.tailMap(a)), attempt(() -> map.tailMap(a, false)));
    see(map.size(), map.isEmpty(), map.get(a), map.containsKey(b), new TreeMap<>(map));
    see(attempt(() -> map.subMap(a, b)), attempt(() -> map.subMap(a, false, b, true)));
    see(map.navigableKeySet(), map.descendingKeySet());
    switch (roll(24)) {
      case 0 -> see(map.pollFirstEntry());
      case 1 -> see(map.pollLastEntry());
      case 2 -> map.clear();
      default -> see(map.values());
    }
  }

  private static void fixed() {
    for (Map<Integer, Integer> map :
        List.<Map<Integer, Integer>>of(
            Map.of(),
            Map.of(1, 0),
            Map.of(1, 0, 2, 1),
            Map.of(1, 0, 2, 1, 3, 2),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, 8, 7),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, 8, 7, 9, 8),
            Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, 8, 7, 9, 8, 0, 9),
            Map.ofEntries(Map.entry(-7, 1), Map.entry(Integer.MIN_VALUE, 2)),
            Map.copyOf(new HashMap<>()),
            Collections.emptyMap(),
            Collections.singletonMap(1, 0))) {
      see(map.size(), new TreeMap<>(map));
      for (int key : INTS) {
        see(map.get(key), map.containsKey(key), map.containsValue(key));
      }
    }
    List<Map.Entry<Integer, Integer>> entries =
        Arrays.asList(Map.entry(3, 1), Map.entry(1, 2), Map.entry(2, 1));
    for (Comparator<Map.Entry<Integer, Integer>> order :
        List.<Comparator<Map.Entry<Integer, Integer>>>of(
            Map.Entry.comparingByKey(),
            Map.Entry.comparingByValue(),
            Map.Entry.comparingByKey(Comparator.reverseOrder()),
            Map.Entry.comparingByValue(Comparator.reverseOrder()))) {
      entries.sort(order);
      see(entries, entries.get(0).equals(Map.entry(1, 2)));
    }
  }
}
