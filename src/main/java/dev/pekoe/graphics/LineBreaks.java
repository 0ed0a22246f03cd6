package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.Graphemes;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Breaks text into lines that fit a width. For each line it finds how many characters fit, and goes
 * back from there to the best place for a break. It measures little more than a line at a time.
 */
@DeterminismExempt("it is only for drawing")
final class LineBreaks {
  /** Closing punctuation, small kana, and the marks that repeat or lengthen a sound. */
  private static final String NEVER_FIRST =
      ")]}!?,.:;%»›’”…‥‰℃‼⁇⁈⁉、。〉》」』】〕〗〙〛〞〟〜゠・ー々〻ゝゞヽヾ゛゜"
          + "！％），．：；？］｝｠～｡｣､･ｰ"
          + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｬｭｮｯ";

  private static final String NEVER_LAST = "([{¡¿«‹‘“„〈《「『【〔〖〘〚〝（［｛｟｢＄￡￥";

  /** Straight quotes may open or close, so they hold to both sides, as no-break spaces do. */
  private static final String GLUE = "\"'\u00a0\u202f\u2060";

  /** How good a place for a break is, from the worst. */
  private static final int AFTER_SPACE = 0;

  private static final int STRANDS_PUNCTUATION = 1;
  private static final int INSIDE_WORD = 2;
  private static final int BETWEEN_WORDS = 3;

  private final String text;
  private final Predicate<String> fits;

  /** The index at which each character starts, and then the text's length. */
  private final int[] starts;

  private int count;

  private LineBreaks(String paragraph, Predicate<String> fits) {
    text = paragraph;
    this.fits = fits;
    starts = new int[text.length() + 1];
    while (starts[count] < text.length()) {
      starts[count + 1] = Graphemes.next(text, starts[count]);
      count++;
    }
  }

  static List<String> wrap(String text, Predicate<String> fits) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int newline = text.indexOf('\n', start);
      int end = newline < 0 ? text.length() : newline;
      boolean windows = end > start && text.charAt(end - 1) == '\r';
      new LineBreaks(text.substring(start, windows ? end - 1 : end), fits).addTo(lines);
      start = end + 1;
    }
    return lines;
  }

  private void addTo(List<String> lines) {
    int start = 0;
    do {
      int furthest = furthestFit(start);
      int end = furthest == count ? count : bestBreak(start, furthest);
      lines.add(between(start, end));
      start = afterSpaces(end);
    } while (start < count);
  }

  /** A line has at least one character. The guess doubles until it fails, and is then bisected. */
  private int furthestFit(int start) {
    int fitting = Math.min(start + 1, count);
    int failing = count + 1;
    while (failing - fitting > 1) {
      int guess =
          failing > count ? Math.min(count, 2 * fitting - start + 16) : (fitting + failing) >>> 1;
      if (fits.test(between(start, guess))) {
        fitting = guess;
      } else {
        failing = guess;
      }
    }
    return fitting;
  }

  private int bestBreak(int start, int furthest) {
    int best = furthest;
    int bestRank = AFTER_SPACE;
    for (int at = furthest; at > start && bestRank < BETWEEN_WORDS; at--) {
      int rank = rank(at);
      if (rank > bestRank) {
        best = at;
        bestRank = rank;
      }
    }
    return best;
  }

  /** Of a break before a character. */
  private int rank(int at) {
    if (isSpace(at - 1)) {
      return AFTER_SPACE;
    }
    int next = afterSpaces(at);
    if (next == count) {
      return BETWEEN_WORDS;
    }
    int before = text.codePointAt(starts[at - 1]);
    int after = text.codePointAt(starts[next]);
    if (NEVER_LAST.indexOf(before) >= 0 || NEVER_FIRST.indexOf(after) >= 0) {
      return STRANDS_PUNCTUATION;
    } else if (next > at) {
      return BETWEEN_WORDS;
    }
    boolean minus = before == '-' && (at == 1 || isSpace(at - 2) || after <= '9');
    if (minus || GLUE.indexOf(before) >= 0 || GLUE.indexOf(after) >= 0) {
      return STRANDS_PUNCTUATION;
    }
    return before == '-' || isUnspaced(before) || isUnspaced(after) ? BETWEEN_WORDS : INSIDE_WORD;
  }

  /** Chinese and Japanese may break between any two characters. */
  private static boolean isUnspaced(int codePoint) {
    return (codePoint >= 0x2e80 && codePoint <= 0x9fff)
        || (codePoint >= 0xf900 && codePoint <= 0xfaff)
        || (codePoint >= 0xff00 && codePoint <= 0xffef)
        || (codePoint >= 0x20000 && codePoint <= 0x3ffff);
  }

  private int afterSpaces(int from) {
    int at = from;
    while (at < count && isSpace(at)) {
      at++;
    }
    return at;
  }

  /** A space that carries a mark is a character like any other. */
  private boolean isSpace(int at) {
    return text.charAt(starts[at]) == ' ' && starts[at + 1] == starts[at] + 1;
  }

  private String between(int start, int end) {
    return text.substring(starts[start], starts[end]);
  }
}
