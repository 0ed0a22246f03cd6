package dev.pekoe.testing;

import dev.pekoe.app.internal.saves.Store;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public final class MapStore implements Store {
  public final Map<String, String> items = new TreeMap<>();
  public final MapShelf shelf = new MapShelf();
  public boolean full;
  public int mostItems = Integer.MAX_VALUE;

  @Override
  public String get(String key) {
    return items.get(key);
  }

  @Override
  public boolean set(String key, String text) {
    boolean fits = !full && (items.containsKey(key) || items.size() < mostItems);
    if (fits) {
      items.put(key, text);
    }
    return fits;
  }

  @Override
  public void remove(String key) {
    items.remove(key);
  }

  @Override
  public List<String> keys() {
    return List.copyOf(items.keySet());
  }
}
