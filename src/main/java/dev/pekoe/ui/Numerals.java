package dev.pekoe.ui;

import dev.pekoe.diagnostics.internal.Truncation;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;

/**
 * Formats numbers as text. Use it instead of {@code String.format}, which would add 74 KB to a
 * game's download.
 */
public final class Numerals {
  /** Below this, a double holds every whole number, and a tenth of each rounds down rightly. */
  private static final double EXACT = 1e15;

  /** Lifts a time such as 0.29 s, which a double holds as a little less, to its own digits. */
  private static final double CLOCK_SLACK = 1e-7;

  private static final int MOST_DECIMALS = 6;

  private Numerals() {}

  /** Formats an int with thousands separators, such as {@code 200,000}. */
  public static String grouped(int value) {
    return withCommas(Integer.toString(value));
  }

  /** Formats a long with thousands separators. */
  public static String grouped(long value) {
    return withCommas(Long.toString(value));
  }

  private static String withCommas(String number) {
    StringBuilder text = new StringBuilder(number);
    for (int at = text.length() - 3; at > (number.charAt(0) == '-' ? 1 : 0); at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }

  /**
   * Formats a date such as 20270131 as {@code 2027-01-31}. A number that does not have eight digits
   * is shown unchanged.
   */
  public static String date(int day) {
    String digits = Integer.toString(day);
    return digits.length() == 8
        ? digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6)
        : digits;
  }

  /** Formats a number with one decimal place, such as {@code 16.7}. */
  public static String oneDecimal(double value) {
    int tenths = Maths.round(Math.abs(value) * 10);
    return (value < 0 && tenths > 0 ? "-" : "") + tenths / 10 + "." + tenths % 10;
  }

  /** Pads an int with leading zeros: {@code padded(7, 3)} is {@code 007}. */
  public static String padded(int value, int width) {
    return padded(value, width, '0');
  }

  /**
   * Pads an int on the left with a character. Zeros go after a minus sign, and other characters go
   * before it.
   */
  public static String padded(int value, int width, char fill) {
    return filled(Integer.toString(value), width, fill);
  }

  /** Pads a long with leading zeros. */
  public static String padded(long value, int width) {
    return padded(value, width, '0');
  }

  /** Pads a long on the left with a character. */
  public static String padded(long value, int width, char fill) {
    return filled(Long.toString(value), width, fill);
  }

  private static String filled(String number, int width, char fill) {
    StringBuilder text = new StringBuilder(number);
    while (text.length() < width) {
      text.insert(fill == '0' && number.charAt(0) == '-' ? 1 : 0, fill);
    }
    return text.toString();
  }

  /** Formats a number with 0 to 6 decimal places: {@code fixed(3.14159, 2)} is {@code 3.14}. */
  public static String fixed(double value, int decimals) {
    double scale = scaleOf(decimals);
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity";
    }
    double whole = Math.floor(Math.abs(value));
    int parts = Maths.round((Math.abs(value) - whole) * scale);
    return (value < 0 && whole + parts > 0 ? "-" : "")
        + digitsOf(parts == scale ? whole + 1 : whole)
        + fraction(parts == scale ? 0 : parts, decimals);
  }

  /** Formats seconds as {@code 1:05}, or as {@code 1:01:05} from an hour on. It rounds down. */
  public static String clock(double seconds) {
    return clock(seconds, 0);
  }

  /**
   * Formats seconds with 0 to 6 decimal places: {@code clock(65.278, 2)} is {@code 1:05.27}. It
   * rounds down, like a stopwatch, and shows a negative time as zero.
   */
  public static String clock(double seconds, int decimals) {
    double time = seconds > 0 ? Math.min(seconds, Integer.MAX_VALUE) + CLOCK_SLACK : 0;
    int whole = Maths.floor(Math.floor(time));
    int minutes = whole / 60;
    return (minutes < 60 ? Integer.toString(minutes) : minutes / 60 + ":" + padded(minutes % 60, 2))
        + ":"
        + padded(whole % 60, 2)
        + fraction(Maths.floor((time - whole) * scaleOf(decimals)), decimals);
  }

  private static int scaleOf(int decimals) {
    if (decimals < 0 || decimals > MOST_DECIMALS) {
      throw new IllegalArgumentException(
          "decimals must be from 0 to " + MOST_DECIMALS + ", but is " + decimals);
    }
    return decimals == 0 ? 1 : 10 * scaleOf(decimals - 1);
  }

  private static String fraction(int parts, int decimals) {
    return decimals == 0 ? "" : "." + padded(parts, decimals);
  }

  /** Digits past the fifteenth are zeros. */
  private static String digitsOf(double whole) {
    double tens = Math.floor(whole / 10);
    return (tens > 0 ? digitsOf(tens) : "") + (whole < EXACT ? Maths.floor(whole - 10 * tens) : 0);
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
    return "\"" + (text.length() > 40 ? Truncation.prefix(text, 40) + "…" : text) + "\"";
  }
}
