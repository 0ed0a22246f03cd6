package dev.pekoe.tools.assets;

/** A rectangle of pixels, from its top left corner. */
record Box(double x, double y, double width, double height) {
  static final int LARGEST_SIDE = 16_384;

  boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
  }

  Box inset(double margin) {
    return new Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
  }
}
