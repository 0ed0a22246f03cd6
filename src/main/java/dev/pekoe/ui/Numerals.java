package dev.pekoe.ui;

import dev.pekoe.math.Internal;
import dev.pekoe.math.Maths;

/** Numbers as text and back, without {@code String.format}, which would add 74 KB to a game. */
public final class Numerals {
  private Numerals() {}

  /** A whole number with commas, such as {@code 200,000}. */
  public static String grouped(int value) {
    StringBuilder text = new StringBuilder(Integer.toString(value));
    for (int at = text.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }

  /** A number with one decimal, such as {@code 16.7}. */
  public static String oneDecimal(double value) {
    int tenths = Maths.round(Math.abs(value) * 10);
    return (value < 0 && tenths > 0 ? "-" : "") + tenths / 10 + "." + tenths % 10;
  }

  /**
   * Reads a whole number in plain digits.
   *
   * @throws IllegalArgumentException with a message for the player that names the range
   */
  @Internal("options and the page read typed numbers alike")
  public static int parse(String name, String text, int min, int max) {
    int start = text.startsWith("-") ? 1 : 0;
    double value = text.length() > start ? 0 : Double.NaN;
    for (int i = start; i < text.length(); i++) {
      char digit = text.charAt(i);
      value = digit >= '0' && digit <= '9' ? value * 10 + (digit - '0') : Double.NaN;
    }
    value = start == 1 ? -value : value;
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          name
              + " must be a whole number from "
              + grouped(min)
              + " to "
              + grouped(max)
              + ", but is "
              + quoted(text)
              + ".");
    }
    return Maths.floor(value);
  }

  /** Text in quotes, cut short enough for a message. */
  @Internal("messages in several packages quote a player's text")
  public static String quoted(String text) {
    return "\"" + (text.length() > 40 ? text.substring(0, 40) + "…" : text) + "\"";
  }
}
