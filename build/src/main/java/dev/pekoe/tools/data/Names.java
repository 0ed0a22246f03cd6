package dev.pekoe.tools.data;

import com.fasterxml.jackson.core.JsonToken;
import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.ui.Numerals;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Matches the names in a file to those of constants, records and fields. */
final class Names {
  private static final int MOST_LISTED = 20;
  private static final int LONGEST_COMPARED = 200;

  private Names() {}

  /** The index of the name that a value gives. "fire-bat" will do for FIRE_BAT and FireBat. */
  static int choose(JsonValue json, List<String> names, String subject) {
    if (json.is(JsonToken.VALUE_STRING)) {
      if (names.contains(json.text())) {
        return names.indexOf(json.text());
      }
      String typed = plain(json.text());
      List<String> alike = names.stream().filter(name -> plain(name).equals(typed)).toList();
      if (alike.size() == 1) {
        return names.indexOf(alike.get(0));
      }
    }
    throw json.place()
        .failure(json.mustBe(subject, "one of " + listed(names)) + hint(json.text(), names));
  }

  static String noSuchField(String record, String name, Collection<String> fields) {
    List<String> known = List.copyOf(fields);
    String hint = hint(name, known);
    return record
        + " has no field "
        + Numerals.quoted(name)
        + (hint.isEmpty() ? ". It has " + (known.isEmpty() ? "none" : listed(known)) + "." : hint);
  }

  static String listed(List<String> names) {
    return String.join(", ", names.subList(0, Math.min(names.size(), MOST_LISTED)))
        + (names.size() > MOST_LISTED ? ", …" : "");
  }

  private static String hint(String typed, List<String> names) {
    String nearest = typed.length() > LONGEST_COMPARED ? null : Spelling.nearest(typed, names);
    return nearest != null && Spelling.isClose(typed, nearest)
        ? ". Did you mean " + nearest + "?"
        : "";
  }

  private static String plain(String name) {
    return name.replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
  }
}
