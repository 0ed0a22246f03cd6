package dev.pekoe.diagnostics.internal;

/** Cuts text short. */
public final class Truncation {
  private Truncation() {}

  /** At most so many chars from the start. One fewer, where that would split a surrogate pair. */
  public static String prefix(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    boolean splits = length > 0 && text.codePointAt(length - 1) > Character.MAX_VALUE;
    return text.substring(0, splits ? length - 1 : length);
  }
}
