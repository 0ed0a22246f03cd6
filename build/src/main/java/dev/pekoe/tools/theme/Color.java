package dev.pekoe.tools.theme;

import java.util.Locale;

/** An opaque sRGB colour, as 0xRRGGBB. */
public record Color(int rgb) {
  static final Color BLACK = new Color(0);
  static final Color WHITE = new Color(0xffffff);

  /** As CSS or as Java writes one. */
  public static final String PATTERN = "(?i)#[0-9a-f]{3}|(#|0x)[0-9a-f]{6}";

  /** The text must match {@link #PATTERN}. */
  public static Color parse(String text) {
    String digits = text.replaceFirst("(?i)#|0x", "");
    return new Color(
        Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16));
  }

  /** This colour with a share of another, as a browser blends them. */
  Color mix(Color other, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      double level = channel(shift) + (other.channel(shift) - channel(shift)) * share;
      mixed |= (int) Math.round(level) << shift;
    }
    return new Color(mixed);
  }

  /** The contrast ratio of WCAG 2, from 1 to 21. */
  double contrastWith(Color other) {
    double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  /** Whether black shows better on it than white. */
  boolean isLight() {
    return contrastWith(BLACK) > contrastWith(WHITE);
  }

  /** Black or white, whichever shows better on it. */
  Color opposite() {
    return isLight() ? BLACK : WHITE;
  }

  String withOpacity(int percent) {
    return this + String.format(Locale.ROOT, "%02x", Math.round(percent * 2.55));
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "#%06x", rgb);
  }

  private double luminance() {
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
  }

  private double linear(int shift) {
    double level = channel(shift) / 255.0;
    return level <= 0.04045 ? level / 12.92 : StrictMath.pow((level + 0.055) / 1.055, 2.4);
  }

  private int channel(int shift) {
    return (rgb >> shift) & 0xff;
  }
}
