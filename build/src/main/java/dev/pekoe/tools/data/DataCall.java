package dev.pekoe.tools.data;

import dev.pekoe.data.internal.DataForm;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A call to {@code Data} in a game's code.
 *
 * @param caller its source file and line
 * @param key the key, with {@link #ANY} for each part that is computed
 * @param type the name of its class, as {@code Class.forName} takes it
 */
record DataCall(String caller, DataForm form, String key, String type) {
  /** As in the recipe of a string concatenation, in a class file. */
  static final String ANY = "\u0001";

  boolean isComputed() {
    return key.contains(ANY);
  }

  Pattern keys() {
    return Pattern.compile(
        Arrays.stream(key.split(ANY, -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
  }

  String shownKey() {
    return key.replace(ANY, "*");
  }
}
