package probe;

import static probe.Log.see;
import static probe.Samples.TEXTS;

import java.util.List;
import java.util.Locale;
import probe.Samples.Suit;

/** {@code String} and {@code StringBuilder}. */
@SuppressWarnings({"StringCaseLocaleUsage", "UnnecessaryStringBuilder"}) // They are on trial.
final class Strings {
  private Strings() {}

  static void run() {
    for (String text : TEXTS) {
      ofOne(text);
      build(text);
      for (String other : TEXTS) {
        ofTwo(text, other);
      }
      for (int at = -1; at <= text.length() + 1; at++) {
        atPlace(text, at);
      }
      for (String separator : new String[] {",", " ", "a", "\\s+", ", *"}) {
        see(text.split(separator), text.split(separator, -1), text.split(separator, 2));
      }
    }
    for (char letter = 0; letter <= 0x3000; letter++) {
      if (String.valueOf(letter).isBlank() || Character.isWhitespace(letter)) {
        see(letter, String.valueOf(letter).strip(), Character.isWhitespace(letter));
      }
    }
    see("a row".split(""), "a row".split("", -1), "".split(""), "a row".split("", 2));
    see(String.join("-", TEXTS), String.join("", List.of(TEXTS)), String.join("-", List.of()));
  }

  private static void ofOne(String text) {
    see(text.length(), text.isEmpty(), text.isBlank(), text.hashCode(), text.toString());
    see(text.trim(), text.strip(), text.stripLeading(), text.stripTrailing());
    see(text.toUpperCase(), text.toUpperCase(Locale.ROOT));
    see(text.toLowerCase(), text.toLowerCase(Locale.ROOT));
    see(text.repeat(0), text.repeat(3), text.replace('a', 'z'));
    see(text.chars().toArray(), text.codePoints().toArray(), text.codePointCount(0, text.length()));
    see(text.indexOf('a'), text.lastIndexOf('a'), text.indexOf(0x1f600));
    char[] letters = text.toCharArray();
    see(letters, new String(letters), String.valueOf(letters), String.valueOf((Object) text));
    see(new String(letters, 0, letters.length / 2));
    for (CharSequence sequence : List.of(text, new StringBuilder(text))) {
      see(sequence.length(), sequence.isEmpty(), sequence.subSequence(0, text.length() / 2));
      see(sequence.toString(), text.isEmpty() ? ' ' : sequence.charAt(0));
    }
  }

  private static void ofTwo(String text, String other) {
    see(text.equals(other), text.equalsIgnoreCase(other), text.contentEquals(other));
    see(text.compareTo(other), text.compareToIgnoreCase(other), text.concat(other));
    see(String.CASE_INSENSITIVE_ORDER.compare(text, other));
    see(text.startsWith(other), text.endsWith(other), text.contains(other));
    see(text.indexOf(other), text.lastIndexOf(other), text.replace(other, "<>"));
    Comparable<String> comparable = text;
    see(comparable.compareTo(other));
  }

  private static void atPlace(String text, int at) {
    see(text.indexOf('a', at), text.lastIndexOf('a', at), text.startsWith("a", at));
    see(text.indexOf("a", at), text.lastIndexOf("a", at), text.indexOf("", at));
    if (at >= 0 && at < text.length()) {
      see(text.charAt(at), text.codePointAt(at), text.substring(at + 1), text.substring(0, at));
    }
  }

  private static void build(String text) {
    StringBuilder builder = new StringBuilder(text);
    see(builder.isEmpty(), new StringBuilder(text).reverse(), new StringBuilder(2).append(text));
    builder.append('c').append(Integer.MIN_VALUE).append(Long.MIN_VALUE).append(true);
    builder.append((String) null).append(Suit.HEARTS).append(text.toCharArray());
    builder.append(new StringBuilder().append(text)).append(text, 0, text.length() / 2);
    see(builder.toString(), builder.length(), builder.charAt(1));
    see(builder.indexOf("a"), builder.indexOf("1", 5), builder.lastIndexOf("a"));
    see(builder.insert(0, text).insert(1, '!').insert(2, -45).appendCodePoint(0x1f600));
    see(builder.deleteCharAt(0).delete(2, 4).replace(1, 3, text).replace(5, 5, "+"));
    see(builder.substring(3), builder.substring(1, 4), builder.delete(9, 1000));
    builder.setCharAt(0, '?');
    builder.setLength(4);
    see(builder);
    builder.setLength(6);
    see(builder);
  }
}
