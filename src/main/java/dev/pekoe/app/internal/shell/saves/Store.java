package dev.pekoe.app.internal.shell.saves;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text by key, as in the browser's local storage. No method throws. */
public interface Store {
  /** The text under a key, or null if there is none or storage is blocked. */
  @Nullable String get(String key);

  /** Returns false if storage is blocked or full. */
  boolean set(String key, String text);

  /** Removes a key, if it can. */
  void remove(String key);

  /** The keys that start with some text. */
  List<String> keys(String start);
}
