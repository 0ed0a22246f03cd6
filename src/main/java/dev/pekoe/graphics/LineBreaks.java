package dev.pekoe.graphics;

import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Breaks text into lines that fit a width. */
@DeterminismExempt("it is only for drawing")
final class LineBreaks {
  /** From here on come the scripts of China and Japan, which may break between any two letters. */
  private static final char FIRST_UNSPACED = 0x2e80;

  private static final char LAST_UNSPACED = 0x9fff;

  /** A line may not start with one of these. */
  private static final String CLOSERS = "、。」』ー";

  private LineBreaks() {}

  static List<String> wrap(String text, Predicate<String> fits) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int newline = text.indexOf('\n', start);
      int end = newline < 0 ? text.length() : newline;
      boolean windows = end > start && text.charAt(end - 1) == '\r';
      addParagraph(text.substring(start, windows ? end - 1 : end), fits, lines);
      start = end + 1;
    }
    return lines;
  }

  private static void addParagraph(String text, Predicate<String> fits, List<String> lines) {
    int start = 0;
    do {
      int end = furthest(text, start, at -> mayBreakBefore(text, at), fits);
      if (end == start) {
        // A word that is wider than the line is cut, and a line has at least one letter.
        IntPredicate letter = at -> !Character.isLowSurrogate(text.charAt(at));
        end = Math.max(furthest(text, start, letter, fits), nextBreak(text, start, letter));
      }
      lines.add(text.substring(start, end));
      for (start = end; start < text.length() && text.charAt(start) == ' '; ) {
        start++;
      }
    } while (start < text.length());
  }

  private static int furthest(String text, int start, IntPredicate breaks, Predicate<String> fits) {
    int end = start;
    while (end < text.length()) {
      int next = nextBreak(text, end, breaks);
      if (!fits.test(text.substring(start, next))) {
        break;
      }
      end = next;
    }
    return end;
  }

  private static int nextBreak(String text, int after, IntPredicate breaks) {
    int at = Math.min(after + 1, text.length());
    while (at < text.length() && !breaks.test(at)) {
      at++;
    }
    return at;
  }

  private static boolean mayBreakBefore(String text, int at) {
    char before = text.charAt(at - 1);
    char letter = text.charAt(at);
    boolean unspaced = letter >= FIRST_UNSPACED && letter <= LAST_UNSPACED;
    return before != ' '
        && (letter == ' '
            || (before == '-' && letter > '9')
            || (unspaced && CLOSERS.indexOf(letter) < 0));
  }
}
