package dev.pekoe.app.internal.saves;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A site's saved data. Each item has a key and a format version of its own, so two tabs never
 * overwrite each other's scores, and damage to one item costs no other. What cannot be read is
 * never changed.
 */
public final class Saves {
  /** The version that every item starts with. */
  public static final String FORMAT = "1;";

  public final String site;
  private final String prefix;
  private final Store store;
  private final Consumer<String> notices;
  private final List<String> said = new ArrayList<>();

  /** Items that could not be written. They last until the page closes. */
  private final Map<String, String> unsaved = new HashMap<>();

  /** The data of the site with a name. Each kind of trouble is told to {@code notices} once. */
  public Saves(String site, Store store, Consumer<String> notices) {
    this.site = site;
    prefix = "pekoe/" + site + "/";
    this.store = store;
    this.notices = notices;
  }

  /**
   * An item, or null if it is missing or unreadable. The parser throws {@link
   * IllegalArgumentException} at damage.
   */
  public <T> @Nullable T read(String name, Function<String, T> parser) {
    String held = unsaved.get(name);
    return held != null ? parser.apply(held) : parse(store.get(prefix + name), parser);
  }

  /** Throws if the parser refuses the text, since a damaged item could never be replaced. */
  public void write(String name, String text, Function<String, ?> parser) {
    Object unused = parser.apply(text);
    unsaved.put(name, text);
    if (!mayChange(name, parser)) {
      return;
    }
    if (store.set(prefix + name, FORMAT + text)) {
      unsaved.remove(name);
    } else {
      say(
          "This browser's storage is blocked or full, so the game cannot save. You can still"
              + " play.");
    }
  }

  public void remove(String name, Function<String, ?> parser) {
    unsaved.remove(name);
    if (mayChange(name, parser)) {
      store.remove(prefix + name);
    }
  }

  /** An item as it is stored, with its version. */
  public @Nullable String raw(String name) {
    String held = unsaved.get(name);
    return held != null ? FORMAT + held : store.get(prefix + name);
  }

  /** Stores an item as it is, or with null removes it. Returns false if there is no room. */
  public boolean putRaw(String name, @Nullable String stored) {
    if (stored == null) {
      store.remove(prefix + name);
    } else if (!store.set(prefix + name, stored)) {
      return false;
    }
    unsaved.remove(name);
    return true;
  }

  /** The names of the items that start with some text, in no order. */
  @DeterminismExempt("saved data never reaches a simulation in this order")
  public List<String> namesUnder(String start) {
    List<String> names = new ArrayList<>(unsaved.keySet());
    for (String key : store.keys()) {
      if (key.startsWith(prefix) && !unsaved.containsKey(key.substring(prefix.length()))) {
        names.add(key.substring(prefix.length()));
      }
    }
    names.removeIf(name -> !name.startsWith(start));
    return names;
  }

  /**
   * Splits text at its first semicolons, into exactly so many fields. The last may hold more of
   * them.
   */
  public static List<String> fields(String text, int count) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    while (fields.size() < count - 1) {
      int end = text.indexOf(';', start);
      if (end < 0) {
        throw new IllegalArgumentException("too few fields");
      }
      fields.add(text.substring(start, end));
      start = end + 1;
    }
    fields.add(text.substring(start));
    return fields;
  }

  private boolean mayChange(String name, Function<String, ?> parser) {
    String stored = store.get(prefix + name);
    return stored == null || parse(stored, parser) != null;
  }

  private <T> @Nullable T parse(@Nullable String stored, Function<String, T> parser) {
    try {
      if (stored == null) {
        return null;
      } else if (stored.startsWith(FORMAT)) {
        return parser.apply(stored.substring(FORMAT.length()));
      }
      Numerals.parse("format", fields(stored, 2).get(0), 2, 9999);
      say(
          "Some saved data is from a newer version. It is kept as it is, and defaults stand in for"
              + " it.");
    } catch (IllegalArgumentException damage) {
      say("Some saved data is damaged. It is kept as it is, and defaults stand in for it.");
    }
    return null;
  }

  private void say(String notice) {
    if (!said.contains(notice)) {
      said.add(notice);
      notices.accept(notice);
    }
  }
}
