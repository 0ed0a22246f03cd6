package dev.pekoe.testing;

import dev.pekoe.app.internal.shell.saves.Store;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public final class MapStore implements Store {
  public final Map<String, String> items = new TreeMap<>();
  public final MapTextStore textStore = new MapTextStore();
  public final MapSnapshotStore snapshots = new MapSnapshotStore();
  public boolean full;
  public int mostItems = Integer.MAX_VALUE;
  public int refusals;

  /** The work done, as a browser looks at every key to list any. */
  public long keysSeen;

  @Override
  public String get(String key) {
    keysSeen++;
    return items.get(key);
  }

  @Override
  public boolean set(String key, String text) {
    boolean fits = !full && (items.containsKey(key) || items.size() < mostItems);
    if (fits) {
      items.put(key, text);
    }
    refusals += fits ? 0 : 1;
    return fits;
  }

  @Override
  public void remove(String key) {
    items.remove(key);
  }

  @Override
  public List<String> keys(String start) {
    keysSeen += items.size();
    return items.keySet().stream().filter(key -> key.startsWith(start)).toList();
  }
}
