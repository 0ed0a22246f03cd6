package dev.pekoe.ui;

import dev.pekoe.internal.Internal;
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

  /** A date such as 20270131, as {@code 2027-01-31}. Any other number is left as it is. */
  public static String date(int day) {
    String digits = Integer.toString(day);
    return digits.length() == 8
        ? digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6)
        : digits;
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
   * @hidden
   */
  @Internal("options and the page read typed numbers alike")
  public static int parse(String name, String text, int min, int max) {
    double value =
        text.startsWith("-") ? -TypedNumber.digits(text.substring(1)) : TypedNumber.digits(text);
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

  /**
   * Reads a whole number as people type it: {@code 100,000}, {@code 100 000}, {@code 100.000},
   * {@code 100k} or {@code 1e5}.
   *
   * @throws IllegalArgumentException with a message for the player that names the range
   * @hidden
   */
  @Internal("the page reads the number fields of widgets with it")
  public static int parseTyped(String name, String text, int min, int max) {
    double value = TypedNumber.valueOf(text);
    return value >= min && value <= max && value == Math.floor(value)
        ? Maths.floor(value)
        : parse(name, text, min, max);
  }

  /**
   * Text in quotes, cut short enough for a message.
   *
   * @hidden
   */
  @Internal("messages in several packages quote a player's text")
  public static String quoted(String text) {
    return "\"" + (text.length() > 40 ? text.substring(0, 40) + "…" : text) + "\"";
  }
}
