package dev.pekoe.tools.assets.aseprite;

import java.util.Arrays;

/**
 * A layer's blend mode, in the order of the file's numbers. Colours are 0xAARRGGBB, and are not
 * premultiplied. The formulas are those of CSS, rounded to bytes at the steps where Aseprite
 * rounds.
 */
enum BlendMode {
  NORMAL,
  MULTIPLY,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  COLOR_DODGE,
  COLOR_BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  HUE,
  SATURATION,
  COLOR,
  LUMINOSITY,
  ADDITION,
  SUBTRACT,
  DIVIDE;

  /** The product of two shares of 255. */
  static int times(int a, int b) {
    int product = a * b + 128;
    return ((product >> 8) + product) >> 8;
  }

  /** Whether it works on a colour as a whole, and not on each channel. */
  boolean isNonSeparable() {
    return this == HUE || this == SATURATION || this == COLOR || this == LUMINOSITY;
  }

  int composite(int below, int above, int opacity) {
    int plain = over(below, above, opacity);
    int cover = below >>> 24;
    if (this == NORMAL || cover == 0) {
      return plain;
    }
    // The mode counts only as far as there is something below to blend with.
    int blended = over(below, (above & 0xff000000) | blend(below, above), opacity);
    int overlap = times(cover, times(above >>> 24, opacity));
    return lerp(lerp(plain, blended, cover), blended, overlap);
  }

  private int blend(int below, int above) {
    if (isNonSeparable()) {
      return blendWhole(shares(below), shares(above));
    }
    int color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      color |= channel(below >> shift & 0xff, above >> shift & 0xff) << shift;
    }
    return color;
  }

  private int channel(int below, int above) {
    return switch (this) {
      case MULTIPLY -> times(below, above);
      case SCREEN -> below + above - times(below, above);
      case OVERLAY -> hardLight(above, below);
      case DARKEN -> Math.min(below, above);
      case LIGHTEN -> Math.max(below, above);
      case COLOR_DODGE -> divide(below, 255 - above);
      case COLOR_BURN -> 255 - divide(255 - below, above);
      case HARD_LIGHT -> hardLight(below, above);
      case SOFT_LIGHT -> (int) (softLight(below / 255.0, above / 255.0) * 255 + 0.5);
      case DIFFERENCE -> Math.abs(below - above);
      case EXCLUSION -> below + above - 2 * times(below, above);
      case ADDITION -> Math.min(255, below + above);
      case SUBTRACT -> Math.max(0, below - above);
      case DIVIDE -> divide(below, above);
      default -> above;
    };
  }

  private static int hardLight(int base, int light) {
    return light < 128 ? times(base, 2 * light) : SCREEN.channel(base, 2 * light - 255);
  }

  private static double softLight(double base, double light) {
    if (light <= 0.5) {
      return base - (1 - 2 * light) * base * (1 - base);
    }
    double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
    return base + (2 * light - 1) * (lifted - base);
  }

  private static int divide(int part, int whole) {
    return part == 0 ? 0 : part >= whole ? 255 : (part * 255 + whole / 2) / whole;
  }

  private int blendWhole(double[] below, double[] above) {
    double[] color =
        switch (this) {
          case HUE -> saturated(above, max(below) - min(below));
          case SATURATION -> saturated(below, max(above) - min(above));
          case COLOR -> above;
          default -> below;
        };
    double lift = luminosity(this == LUMINOSITY ? above : below) - luminosity(color);
    Arrays.setAll(color, i -> color[i] + lift);
    double grey = luminosity(color);
    double least = min(color);
    double most = max(color);
    int packed = 0;
    for (double share : color) {
      double fitted = least < 0 ? grey + (share - grey) * grey / (grey - least) : share;
      fitted = most > 1 ? grey + (fitted - grey) * (1 - grey) / (most - grey) : fitted;
      packed = packed << 8 | (int) (255 * fitted);
    }
    return packed;
  }

  private static double[] saturated(double[] color, double saturation) {
    double least = min(color);
    double range = max(color) - least;
    double[] result = new double[3];
    Arrays.setAll(result, i -> range > 0 ? (color[i] - least) * saturation / range : 0);
    return result;
  }

  private static double[] shares(int color) {
    return new double[] {
      (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0
    };
  }

  private static double luminosity(double[] color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
  }

  private static double min(double[] color) {
    return Math.min(color[0], Math.min(color[1], color[2]));
  }

  private static double max(double[] color) {
    return Math.max(color[0], Math.max(color[1], color[2]));
  }

  private static int over(int below, int above, int opacity) {
    int cover = times(above >>> 24, opacity);
    if (cover == 0) {
      return below;
    } else if (cover == 255) {
      return above;
    }
    int alpha = cover + (below >>> 24) - times(below >>> 24, cover);
    int color = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = below >> shift & 0xff;
      color |= (from + ((above >> shift & 0xff) - from) * cover / alpha) << shift;
    }
    return color;
  }

  private static int lerp(int from, int to, int share) {
    int color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int start = from >> shift & 0xff;
      color |= (start + times((to >> shift & 0xff) - start, share)) << shift;
    }
    return color;
  }
}
