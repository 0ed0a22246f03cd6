package dev.pekoe.app.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class MapStore implements Store {
  final Map<String, String> items = new TreeMap<>();
  boolean full;

  @Override
  public String get(String key) {
    return items.get(key);
  }

  @Override
  public boolean set(String key, String text) {
    if (!full) {
      items.put(key, text);
    }
    return !full;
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
