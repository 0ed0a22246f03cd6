package dev.pekoe.graphics;

import dev.pekoe.math.Maths;
import java.util.Arrays;

/** Circles with smooth edges, stamped into an array of premultiplied pixels. */
final class PixelBuffer {

  private static final int TWO_CHANNELS = 0x00ff00ff;

  private int[] pixels = new int[0];
  private int width;
  private int height;
  private double shrink;

  void clear(int canvasWidth, int canvasHeight, int argb) {
    shrink = Math.min(1, Math.sqrt(Surface.MOST_PIXELS / ((double) canvasWidth * canvasHeight)));
    width = Math.max(1, Maths.floor(canvasWidth * shrink));
    height = Math.max(1, Maths.floor(canvasHeight * shrink));
    if (pixels.length < width * height) {
      pixels = new int[width * height];
    }
    Arrays.fill(pixels, 0, width * height, swapRedAndBlue(argb));
  }

  /**
   * Coverage falls in a straight line with the squared distance, across the pixel at the edge. That
   * needs no square root, and the ink adds up to the circle's true area.
   */
  void stamp(double canvasX, double canvasY, double canvasRadius, int argb) {
    double x = canvasX * shrink - 0.5;
    double y = canvasY * shrink - 0.5;
    double radius = canvasRadius * shrink;
    int strength = (argb >>> 24) + (argb >>> 31);
    if (radius < 1) {
      // A dot smaller than a pixel is a fainter one of full size, so it does not twinkle as it
      // moves.
      strength = (int) (strength * radius * radius + 0.5);
      radius = 1;
    }
    double reach = radius + 0.45;
    int left = x - reach < 0 ? 0 : (int) (x - reach) + 1;
    int top = y - reach < 0 ? 0 : (int) (y - reach) + 1;
    int right = x + reach >= width ? width - 1 : (int) (x + reach);
    int bottom = y + reach >= height ? height - 1 : (int) (y + reach);
    int color = swapRedAndBlue(argb | 0xff000000);
    int even = color & TWO_CHANNELS;
    int odd = (color >>> 8) & TWO_CHANNELS;
    double slope = 128 / radius;
    int[] out = pixels;
    for (int row = top; row <= bottom; row++) {
      double inRow = 128 + (radius * radius - (row - y) * (row - y)) * slope;
      double across = left - x;
      for (int at = row * width + left, end = row * width + right; at <= end; at++) {
        // Clamped to 0..256 with shifts, since at an edge a branch is a coin toss.
        int cover = (int) (inRow - across * across * slope);
        cover &= ~(cover >> 31);
        cover = 256 + ((cover - 256) & ((cover - 256) >> 31));
        cover = (cover * strength) >> 8;
        int under = out[at];
        int keep = 256 - cover;
        out[at] =
            ((((under & TWO_CHANNELS) * keep + even * cover) >>> 8) & TWO_CHANNELS)
                | ((((under >>> 8) & TWO_CHANNELS) * keep + odd * cover) & ~TWO_CHANNELS);
        across++;
      }
    }
  }

  void drawOn(Surface surface, boolean opaque) {
    if (!opaque) {
      divideByAlpha();
    }
    surface.pixels(pixels, width, height, opaque);
  }

  private void divideByAlpha() {
    int[] out = pixels;
    for (int at = 0, end = width * height; at < end; at++) {
      int pixel = out[at];
      int alpha = pixel >>> 24;
      if (alpha != 0 && alpha != 255) {
        int gain = (255 << 16) / alpha;
        out[at] =
            (alpha << 24)
                | (((pixel >> 16 & 0xff) * gain) & 0xff0000)
                | (((pixel >> 8 & 0xff) * gain >> 8) & 0xff00)
                | ((pixel & 0xff) * gain >> 16);
      }
    }
  }

  /** A canvas wants red in the low byte. */
  private static int swapRedAndBlue(int argb) {
    return (argb & 0xff00ff00) | (argb >> 16 & 0xff) | ((argb & 0xff) << 16);
  }
}
