package dev.pekoe.collision.internal.geometry;

/** The distances, in world units, below which collision treats a difference as rounding. */
public final class Tolerance {
  /** A step may close on a solid by this much without counting as going into it. */
  public static final double ROUNDING = 1e-9;

  /** Shapes that are no further apart than this are touching. */
  public static final double TOUCH = 1e-6;

  /** Shapes that overlap by no more than this on one axis can pass each other along the other. */
  public static final double SLOP = 2 * TOUCH;

  /** A shape is inside another only when it is deeper than this. */
  public static final double INSIDE = 10 * TOUCH;

  /** A point would fit through the seam between two tiles, so no body is smaller than this. */
  public static final double MIN_HALF_SIZE = 2 * INSIDE;

  private Tolerance() {}

  /** More than a few operations on numbers of a size can be off by. */
  public static double roundingAt(double size) {
    return size * 0x1p-49;
  }
}
