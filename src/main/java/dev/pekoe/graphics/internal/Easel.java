package dev.pekoe.graphics.internal;

/** What maps need of a {@link Surface}: parts of images, and a way to keep what was drawn. */
public interface Easel {
  /** Bits of a set of flips. The diagonal one is applied first. */
  int ACROSS = 1;

  int DOWN = 2;
  int DIAGONAL = 4;

  /** A square of pixels that were drawn once. */
  interface Kept {
    /** Copies it to whole pixels of the surface. */
    void show(double left, double top);

    /** Gives its memory back. */
    void drop();
  }

  /** Sets the colour that multiplies the patches that follow, and their share of the opacity. */
  void shade(int tint, double opacity);

  /**
   * Fills a {@link PixelBox}, given by its middle, and shows no pixel from beside the patch.
   * Returns false if the image has not loaded.
   */
  boolean draw(
      Patch patch, int flips, double x, double y, double width, double height, double angle);

  /** Has the patches of {@code drawing} go to a new, clear square and not to the surface. */
  Kept keep(int side, Runnable drawing);
}
