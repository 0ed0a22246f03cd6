package dev.pekoe.graphics.internal;

/** Refuses numbers that a canvas would ignore without a word. */
public final class Arguments {
  private Arguments() {}

  /** Throws if a number that was given to a call is NaN or infinite. */
  public static void finite(String call, double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException(call + " needs finite numbers, but was given " + number);
    }
  }

  public static void finite(String call, double x, double y) {
    finite(call, x);
    finite(call, y);
  }

  /** Throws unless a width, a radius or the like is finite, and 0 or more. */
  public static void size(String call, String name, double size) {
    if (!(size >= 0 && Double.isFinite(size))) {
      throw new IllegalArgumentException(
          call + " needs a finite " + name + " of 0 or more, but was given " + size);
    }
  }

  /** Throws unless a box has a finite middle, and a width and height of 0 or more. */
  public static void box(String call, double x, double y, double width, double height) {
    finite(call, x, y);
    size(call, "width", width);
    size(call, "height", height);
  }
}
