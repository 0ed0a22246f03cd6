package dev.pekoe.collision.internal.geometry;

/** The result of a test between two shapes. Callers keep one and have it filled again and again. */
public final class Manifold {
  /** The unit vector from the first shape to the second. */
  public double normalX;

  public double normalY;

  /** How far the shapes must part along the normal to only touch. Negative if they are apart. */
  public double depth;

  /** The point of contact, for the tests that give one. */
  public double x;

  public double y;

  /** For rigid bodies: the step's impulse along the normal, and the speed at which they met. */
  public double impulse;

  public double speed;
}
