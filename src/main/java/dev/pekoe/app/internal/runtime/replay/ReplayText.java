package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.math.DeterminismExempt;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * A replay's bytes as text that survives a chat: "PKR", URL-safe base64, and "Z". The last
 * character is there because chats drop a final - or _ from a link. The bytes hold their own
 * length, so whatever follows them does no harm.
 */
@DeterminismExempt("Base64 is a standard")
public final class ReplayText {
  /** What comes before the text in a link. */
  public static final String FRAGMENT = "#pekoe-replay=";

  public static final int MOST_CHARACTERS = 12_000_000;

  private static final String START = "PKR";

  private ReplayText() {}

  static String of(byte[] bytes) {
    return of(START, bytes);
  }

  /** The same form with another start, as an invite has. */
  public static String of(String start, byte[] bytes) {
    // Whole groups of three, so that what follows in a chat cannot join the last group.
    byte[] padded = Arrays.copyOf(bytes, (bytes.length + 2) / 3 * 3);
    return start + Base64.getUrlEncoder().encodeToString(padded) + "Z";
  }

  public static String tooLong() {
    return "This is too long to be a replay, which has at most 12 million characters.";
  }

  static byte[] toBytes(String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw new IllegalArgumentException(tooLong());
    }
    byte[] bytes = bytesAfter(FRAGMENT, START, text);
    if (bytes == null) {
      throw new IllegalArgumentException(
          text.contains("#pek") || base64In(text).contains(base64In(FRAGMENT))
              ? "This link has lost its replay, which starts with " + START + "."
              : "This is not a replay. A replay's text starts with " + START + ".");
    }
    return bytes;
  }

  /** Null if the text lacks the start. In a link, that is looked for after the fragment's name. */
  public static byte @Nullable [] bytesAfter(String fragment, String start, String text) {
    String letters = base64In(text);
    int at = letters.indexOf(start, Math.max(0, letters.indexOf(base64In(fragment))));
    int from = at + start.length();
    return at < 0
        ? null
        : Base64.getUrlDecoder()
            .decode(letters.substring(from, from + ((letters.length() - from) & ~3)));
  }

  /** Leaves out line breaks, quoting, escapes such as %20, and the zeros of UTF-16. */
  private static String base64In(String text) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      int letter = text.charAt(i);
      // A link that has passed through a redirect is escaped twice, as in %252D.
      while (letter == '%' && hexAt(text, i + 1) >= 0 && hexAt(text, i + 2) >= 0) {
        letter = 16 * hexAt(text, i + 1) + hexAt(text, i + 2);
        i += 2;
      }
      if (letter == '-'
          || letter == '_'
          || (letter >= '0' && letter <= '9')
          || (letter >= 'A' && letter <= 'Z')
          || (letter >= 'a' && letter <= 'z')) {
        kept.append((char) letter);
      }
    }
    return kept.toString();
  }

  /** The value of a hex digit, or -1. */
  private static int hexAt(String text, int index) {
    int place = index < text.length() ? "0123456789abcdefABCDEF".indexOf(text.charAt(index)) : -1;
    return place < 16 ? place : place - 6;
  }
}
