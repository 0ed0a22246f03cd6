package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the text of one kind of saved item is read.
 *
 * @param <T> what the item holds
 */
public interface ItemFormat<T> {
  /** Throws {@link IllegalArgumentException} at any damage. */
  T parse(String text);

  /** Damaged text with a default in place of each bad field. Throws if none of it is of use. */
  default String repair(String text) {
    throw new IllegalArgumentException("beyond repair");
  }

  /** Whether text parses as it is. */
  default boolean accepts(String text) {
    try {
      Object unused = parse(text);
      return true;
    } catch (IllegalArgumentException damage) {
      return false;
    }
  }

  /** The text itself if it parses, or else its repair if that does, or else null. */
  default @Nullable String salvage(String text) {
    try {
      String sound = accepts(text) ? text : repair(text);
      return accepts(sound) ? sound : null;
    } catch (IllegalArgumentException damage) {
      return null;
    }
  }

  /** The format of a whole number in a range. */
  static ItemFormat<Integer> number(int min, int max) {
    return text -> Numerals.parse("number", text, min, max);
  }

  /**
   * Splits text at its first semicolons, into exactly so many fields. The last may hold more of
   * them.
   */
  static List<String> fields(String text, int count) {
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
}
