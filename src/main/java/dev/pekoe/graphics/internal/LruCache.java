package dev.pekoe.graphics.internal;

import dev.pekoe.math.DeterminismExempt;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds values up to a budget, and disposes of the least recently used to make room. It is over its
 * budget only while it holds one value that is, alone.
 */
@DeterminismExempt("It holds pixels, which the rules never read")
public final class LruCache<K, V> {
  private record Entry<V>(V value, int cost) {}

  private final LinkedHashMap<K, Entry<V>> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final int budget;
  private final Consumer<V> dispose;
  private int spent;

  public LruCache(int budget, Consumer<V> dispose) {
    this.budget = budget;
    this.dispose = dispose;
  }

  public @Nullable V get(K key) {
    Entry<V> entry = entries.get(key);
    return entry == null ? null : entry.value();
  }

  /** Adds a value under a key that it does not hold. The cost must be above 0. */
  public void put(K key, V value, int cost) {
    shrinkTo(budget - cost);
    entries.put(key, new Entry<>(value, cost));
    spent += cost;
  }

  public void clear() {
    shrinkTo(0);
  }

  private void shrinkTo(int most) {
    Iterator<Entry<V>> oldestFirst = entries.values().iterator();
    while (spent > most && oldestFirst.hasNext()) {
      Entry<V> entry = oldestFirst.next();
      oldestFirst.remove();
      spent -= entry.cost();
      dispose.accept(entry.value());
    }
  }
}
