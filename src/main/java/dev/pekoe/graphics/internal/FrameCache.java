package dev.pekoe.graphics.internal;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cache that forgets what has not been used lately, and never what this frame or the last used.
 * Once the recent entries pass the budget, they become the old ones, and the old ones go. So it
 * holds at most twice the budget, and what two frames use.
 */
public final class FrameCache<K, V> {
  private record Entry<V>(V value, int cost) {}

  private final int budget;
  private Map<K, Entry<V>> recent = new HashMap<>();
  private Map<K, Entry<V>> old = new HashMap<>();
  private double spent;
  private int frame;

  public FrameCache(int budget) {
    this.budget = budget;
  }

  /** The frame is any number that differs from one frame to the next. */
  public @Nullable V get(K key, int frame) {
    if (frame != this.frame && spent > budget) {
      old = recent;
      recent = new HashMap<>();
      spent = 0;
    }
    this.frame = frame;
    Entry<V> entry = recent.get(key);
    if (entry == null && (entry = old.remove(key)) != null) {
      put(key, entry.value(), entry.cost());
    }
    return entry == null ? null : entry.value();
  }

  public void put(K key, V value, int cost) {
    recent.put(key, new Entry<>(value, cost));
    spent += cost;
  }
}
