package dev.pekoe.graphics.internal;

import java.util.Arrays;

/**
 * Finds what a reader sees as one character: a letter with its marks, a flag, or an emoji with its
 * modifiers and joins. These are Unicode's grapheme clusters, without its rarer rules.
 */
public final class Graphemes {
  private static final int ZERO_WIDTH_JOINER = 0x200d;

  /**
   * Unicode 17, from code point 0 up: the lengths of the runs that in turn stand alone and extend
   * what is before them. Marks, joiners, skin tones, tags, and Hangul's vowels and finals extend.
   * {@code Character.getType} would add all of Unicode's categories to a game.
   */
  private static final String RUNS =
      """
      768 112 275 7 263 45 1 1 1 2 1 2 1 1 72 11 48 21 16 1 101 7 2 6 2 2 1 4 35 1 30 27 91 11 \
      58 9 9 1 24 4 1 9 1 3 1 5 43 3 59 9 42 24 1 33 54 3 1 18 1 7 10 2 29 3 56 1 1 16 9 1 10 2 \
      26 6 56 22 30 2 3 1 11 3 56 1 1 16 20 2 22 10 56 1 1 26 10 2 30 1 59 16 9 1 40 5 55 1 1 25 \
      11 2 29 3 56 1 1 25 11 2 15 17 55 2 1 16 9 1 10 2 29 3 70 22 18 2 61 1 1 8 12 8 98 1 1 10 \
      11 7 73 2 27 1 1 1 1 1 4 2 49 20 1 2 5 48 9 1 100 20 23 4 4 3 1 3 2 7 3 4 13 12 1 1 10 4 \
      194 160 349 3 946 4 28 3 29 2 30 2 64 32 9 1 45 3 1 1 117 2 34 1 118 28 219 5 57 43 48 85 \
      47 17 38 9 12 3 30 13 56 14 48 20 152 3 1 21 4 1 6 1 2 3 198 64 524 2 194 33 3070 3 141 1 \
      96 32 554 6 105 2 30164 4 1 10 32 2 80 2 272 1 3 1 4 1 23 5 4 1 83 2 50 18 26 18 13 1 38 8 \
      25 13 44 4 47 14 36 1 67 14 12 1 8 2 45 3 50 1 1 3 2 2 5 2 1 1 41 5 5 2 236 8 1 2 11202 80 \
      8990 1 737 16 16 16 366 2 605 1 226 1 149 5 1670 15 40 8 165 2 573 4 65 5 317 2 77 6 70 11 \
      49 4 122 3 53 15 41 1 2 2 10 4 45 11 7 1 61 3 36 14 16 2 44 1 12 3 48 14 8 4 1 2 92 12 6 1 \
      2 1 157 12 21 4 55 2 1 16 9 1 10 19 67 25 1 1 14 2 82 18 23 1 81 20 235 18 27 2 82 17 106 \
      13 101 15 256 15 245 15 1 1 1 2 141 16 3 1 28 10 40 7 1 4 8 1 9 11 46 16 198 8 199 17 82 \
      37 122 21 1 1 66 14 347 4 9 2 1 1 48 15 23 1 5349 1 6 15 11464 18 2496 5 59 7 1048 1 1 66 \
      81 14 19627 2 4705 71 542 5 3 6 8 8 2 7 30 4 148 3 1979 55 4 50 8 1 14 1 22 21 1360 43 100 \
      1 160 7 375 1 61 4 508 4 254 2 243 1 2 1 7 2 5 1 474 7 109 7 2736 5 789536 464 \
      """;

  /** The first code point after each run. */
  private static final int[] RUN_ENDS = runEnds();

  private Graphemes() {}

  /** The end of the character that starts at an index. */
  public static int next(String text, int start) {
    int last = text.codePointAt(start);
    int at = start + charCount(last);
    boolean halfAFlag = isRegionalIndicator(last);
    while (at < text.length()) {
      int next = text.codePointAt(at);
      if (!(isExtender(next) || joins(last, next) || (halfAFlag && isRegionalIndicator(next)))) {
        break;
      }
      halfAFlag = false;
      last = next;
      at += charCount(next);
    }
    return at;
  }

  /** The first {@code length} chars of a text, and the rest of a character that they end in. */
  public static String prefix(String text, int length) {
    int end = 0;
    while (end < Math.min(length, text.length())) {
      end = next(text, end);
    }
    return text.substring(0, end);
  }

  private static int charCount(int codePoint) {
    return codePoint > 0xffff ? 2 : 1;
  }

  private static boolean isExtender(int codePoint) {
    int found = codePoint < RUN_ENDS[0] ? -1 : Arrays.binarySearch(RUN_ENDS, codePoint);
    int run = Math.abs(found + 1);
    return (run & 1) == 1;
  }

  /** A joiner binds an emoji, and the virama of an Indic script binds a letter of that script. */
  private static boolean joins(int last, int next) {
    return last == ZERO_WIDTH_JOINER
        ? (next >= 0x2190 && next < 0x2c00) || (next >= 0x1f000 && next < 0x20000)
        : last >= 0x900 && last < 0xd80 && (last & 0x7f) == 0x4d && next >> 7 == last >> 7;
  }

  private static boolean isRegionalIndicator(int codePoint) {
    return codePoint >= 0x1f1e6 && codePoint <= 0x1f1ff;
  }

  private static int[] runEnds() {
    int[] ends = new int[RUNS.length() / 2];
    int count = 0;
    int length = 0;
    for (int i = 0; i < RUNS.length(); i++) {
      if (RUNS.charAt(i) == ' ') {
        ends[count] = length + (count == 0 ? 0 : ends[count - 1]);
        count++;
        length = 0;
      } else {
        length = 10 * length + RUNS.charAt(i) - '0';
      }
    }
    return Arrays.copyOf(ends, count);
  }
}
