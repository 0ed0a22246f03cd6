package dev.pekoe.testing;

import dev.pekoe.app.internal.shell.viewer.AsyncTextStore;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A shelf that answers at once. */
public final class MapTextStore implements AsyncTextStore {
  public final Map<String, String> texts = new TreeMap<>();
  public boolean full;

  /** A page that is closing still writes, but gets no list back. */
  public boolean closing;

  @Override
  public void list(Consumer<Map<String, Integer>> lengths) {
    Map<String, Integer> found = new TreeMap<>();
    texts.forEach((name, text) -> found.put(name, text.length()));
    if (!closing) {
      lengths.accept(found);
    }
  }

  @Override
  public void get(String name, Consumer<String> text) {
    text.accept(texts.getOrDefault(name, ""));
  }

  @Override
  public void put(String name, String text, Consumer<Boolean> stored) {
    if (!full) {
      texts.put(name, text);
    }
    stored.accept(!full);
  }

  @Override
  public void remove(String name) {
    texts.remove(name);
  }
}
