package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Circles with smooth edges, stamped into an array of premultiplied pixels.
 *
 * <p>Dots arrive in no order, and the buffer is larger than a processor's cache. So they are first
 * filed by the bands of rows that they touch, and then each band is cleared and stamped in turn.
 */
@DeterminismExempt("Pixels are only shown, and never read by the rules")
final class DotRasterizer {
  private static final int TWO_CHANNELS = 0x00ff00ff;
  private static final int BAND_BITS = 6;

  /** Places are kept in 16ths of a pixel, and radii in 256ths. */
  private static final int PLACE_BITS = 4;

  private static final int PLACES = 1 << PLACE_BITS;
  private static final int ONE_PIXEL = 256;
  private static final double LARGEST_RADIUS = 1e6;

  /** How far outside its radius a dot has ink. */
  private static final double FRINGE = 0.45;

  /** Four ints a dot: x, y, radius and colour. */
  private static final class Band {
    int[] dots = new int[256];
    int size;
  }

  /**
   * The 3 by 3 coverage of a dot of radius 1, for each place that its centre has within a pixel.
   */
  private final int[] unitStamps = new int[PLACES * PLACES * 9];

  private Band[] bands = new Band[0];
  private int[] pixels = new int[0];
  private int width;
  private int height;
  private double shrink;

  DotRasterizer() {
    int at = 0;
    for (int y = 0; y < PLACES; y++) {
      for (int x = 0; x < PLACES; x++) {
        for (int cell = 0; cell < 9; cell++) {
          int row = cell / 3;
          double across = cell % 3 - 0.5 - (double) x / PLACES;
          double down = row - 0.5 - (double) y / PLACES;
          unitStamps[at++] = coverage(1 - across * across - down * down, 128);
        }
      }
    }
  }

  void start(int canvasWidth, int canvasHeight) {
    shrink = Math.min(1, Math.sqrt(Surface.MOST_PIXELS / ((double) canvasWidth * canvasHeight)));
    width = Math.max(1, Maths.floor(canvasWidth * shrink));
    height = Math.max(1, Maths.floor(canvasHeight * shrink));
    if (pixels.length < width * height) {
      pixels = new int[width * height];
    }
    if (bands.length != (height >> BAND_BITS) + 1) {
      bands = new Band[(height >> BAND_BITS) + 1];
      for (int i = 0; i < bands.length; i++) {
        bands[i] = new Band();
      }
    }
    for (Band band : bands) {
      band.size = 0;
    }
  }

  /** Takes a dot that is at least partly on the canvas. */
  void add(double canvasX, double canvasY, double canvasRadius, int argb) {
    int x = (int) (canvasX * shrink * PLACES + 0.5);
    int y = (int) (canvasY * shrink * PLACES + 0.5);
    int radius =
        (int)
            ((canvasRadius < LARGEST_RADIUS ? canvasRadius : LARGEST_RADIUS) * shrink * ONE_PIXEL
                + 0.5);
    int reach = (radius >> 8) + 2;
    int last = Math.min(bands.length - 1, ((y >> PLACE_BITS) + reach) >> BAND_BITS);
    for (int i = Math.max(0, ((y >> PLACE_BITS) - reach) >> BAND_BITS); i <= last; i++) {
      Band band = bands[i];
      int at = band.size;
      if (at == band.dots.length) {
        band.dots = Arrays.copyOf(band.dots, 2 * at);
      }
      int[] dots = band.dots;
      dots[at] = x;
      dots[at + 1] = y;
      dots[at + 2] = radius;
      dots[at + 3] = argb;
      band.size = at + 4;
    }
  }

  /** The background is ARGB: opaque, or 0 to let what is on the surface show through. */
  void drawOn(Surface surface, int background, @Nullable String backdrop) {
    int[] under = backdrop == null ? null : surface.backdropPixels(backdrop, width, height);
    for (int i = 0; i < bands.length; i++) {
      int top = i << BAND_BITS;
      int end = Math.min(height, top + (1 << BAND_BITS));
      if (under == null) {
        clear(top, end, swapRedAndBlue(background));
      } else {
        System.arraycopy(under, top * width, pixels, top * width, (end - top) * width);
      }
      stampAll(bands[i], top, end);
      if (background == 0) {
        divideByAlpha(top * width, end * width);
      }
    }
    surface.pixels(pixels, width, height, background != 0);
  }

  /** Copying a row is a bulk operation in a browser, and filling is not. */
  private void clear(int top, int end, int color) {
    if (top < end) {
      Arrays.fill(pixels, top * width, (top + 1) * width, color);
    }
    for (int row = top + 1; row < end; row++) {
      System.arraycopy(pixels, top * width, pixels, row * width, width);
    }
  }

  private void stampAll(Band band, int top, int end) {
    int[] dots = band.dots;
    for (int at = 0; at < band.size; at += 4) {
      int x = dots[at];
      int y = dots[at + 1];
      int radius = dots[at + 2];
      int color = swapRedAndBlue(dots[at + 3] | 0xff000000);
      int strength = (dots[at + 3] >>> 24) + (dots[at + 3] >>> 31);
      int column = (x >> PLACE_BITS) - 1;
      int row = (y >> PLACE_BITS) - 1;
      if (radius <= ONE_PIXEL) {
        // A dot smaller than a pixel is a fainter one of full size, so it does not twinkle as it
        // moves.
        strength = (strength * radius * radius + 0x8000) >> 16;
        if (column >= 0 && column + 3 <= width && row >= top && row + 3 <= end) {
          stampUnit(
              row * width + column,
              9 * ((y & (PLACES - 1)) * PLACES + (x & (PLACES - 1))),
              color,
              strength);
          continue;
        }
      }
      stamp(
          (double) x / PLACES - 0.5,
          (double) y / PLACES - 0.5,
          (double) Math.max(radius, ONE_PIXEL) / ONE_PIXEL,
          color,
          strength,
          top,
          end);
    }
  }

  private void stampUnit(int corner, int stamp, int color, int strength) {
    int[] out = pixels;
    int[] covers = unitStamps;
    for (int row = 0; row < 3; row++) {
      int at = corner + row * width;
      int from = stamp + 3 * row;
      out[at] = blend(out[at], color, (covers[from] * strength + 128) >> 8);
      out[at + 1] = blend(out[at + 1], color, (covers[from + 1] * strength + 128) >> 8);
      out[at + 2] = blend(out[at + 2], color, (covers[from + 2] * strength + 128) >> 8);
    }
  }

  private void stamp(double x, double y, double radius, int color, int strength, int top, int end) {
    double reach = radius + FRINGE;
    int left = x - reach < 0 ? 0 : (int) (x - reach) + 1;
    int right = Math.min(width - 1, (int) (x + reach));
    int bottom = Math.min(end - 1, (int) (y + reach));
    double slope = 128 / radius;
    int[] out = pixels;
    for (int row = y - reach < top ? top : (int) (y - reach) + 1; row <= bottom; row++) {
      double inside = radius * radius - (row - y) * (row - y);
      double across = left - x;
      for (int at = row * width + left, last = row * width + right; at <= last; at++) {
        out[at] =
            blend(
                out[at], color, (coverage(inside - across * across, slope) * strength + 128) >> 8);
        across++;
      }
    }
  }

  /**
   * From 0 to 256. It falls in a straight line with the squared distance, across the pixel at the
   * edge. That needs no square root, and the ink adds up to the circle's true area.
   */
  private static int coverage(double squareInside, double slope) {
    int cover = (int) (128 + squareInside * slope);
    // Clamped with shifts, since at an edge a branch is a coin toss.
    cover &= ~(cover >> 31);
    return 256 + ((cover - 256) & ((cover - 256) >> 31));
  }

  private static int blend(int under, int color, int cover) {
    int underEven = under & TWO_CHANNELS;
    int underOdd = (under >>> 8) & TWO_CHANNELS;
    int even = (underEven << 8) + ((color & TWO_CHANNELS) - underEven) * cover;
    int odd = (underOdd << 8) + (((color >>> 8) & TWO_CHANNELS) - underOdd) * cover;
    return ((even >>> 8) & TWO_CHANNELS) | (odd & ~TWO_CHANNELS);
  }

  private void divideByAlpha(int from, int to) {
    int[] out = pixels;
    for (int at = from; at < to; at++) {
      int pixel = out[at];
      int alpha = pixel >>> 24;
      if (alpha != 0 && alpha != 255) {
        int gain = (255 << 16) / alpha;
        out[at] =
            (alpha << 24)
                | (((pixel >> 16 & 0xff) * gain) & 0xff0000)
                | ((((pixel >> 8 & 0xff) * gain) >> 8) & 0xff00)
                | (((pixel & 0xff) * gain) >> 16);
      }
    }
  }

  /** A canvas wants red in the low byte. */
  private static int swapRedAndBlue(int argb) {
    return (argb & 0xff00ff00) | (argb >> 16 & 0xff) | ((argb & 0xff) << 16);
  }
}
