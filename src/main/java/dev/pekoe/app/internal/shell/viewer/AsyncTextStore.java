package dev.pekoe.app.internal.shell.viewer;

import java.util.Map;
import java.util.function.Consumer;

/** Room for long texts, which answers some time later. In a browser it is IndexedDB. */
public interface AsyncTextStore {
  /** Gives the length of every text, by name. If the store cannot be opened, there are none. */
  void list(Consumer<Map<String, Integer>> lengths);

  /** Gives a text, or nothing if there is none or it cannot be read. */
  void get(String name, Consumer<String> text);

  /** Gives whether it was stored. If not, the text that had the name stays. */
  void put(String name, String text, Consumer<Boolean> stored);

  void remove(String name);
}
