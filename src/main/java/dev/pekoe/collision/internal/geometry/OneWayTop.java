package dev.pekoe.collision.internal.geometry;

import dev.pekoe.collision.internal.Limits;

/**
 * A one-way solid: the top of a box, which is there only for a body whose feet are not below it.
 * Where the feet are says it all, so nothing has to be remembered about who is passing through.
 */
public final class OneWayTop implements SolidGeometry {
  public static final OneWayTop INSTANCE = new OneWayTop();

  /** Feet that are no further than this below the top are still on it. */
  private static final double MAX_SINK = 2 * Tolerance.INSIDE;

  private OneWayTop() {}

  @Override
  public void separate(Shape solid, Shape other, double offsetX, double offsetY, Manifold out) {
    double height = heightAbove(solid, other, offsetY);
    out.normalX = 0;
    out.normalY = -1;
    out.depth =
        height > -MAX_SINK && isOver(solid, other, offsetX)
            ? Math.min(0, -height)
            : -Limits.MAX_MAGNITUDE;
  }

  @Override
  public boolean face(Shape solid, Shape other, double offsetX, double offsetY, Manifold out) {
    separate(solid, other, offsetX, offsetY, out);
    return out.depth > -Limits.MAX_MAGNITUDE;
  }

  @Override
  public double sweep(
      Shape solid,
      Shape other,
      double offsetX,
      double offsetY,
      double moveX,
      double moveY,
      double depth) {
    double height = heightAbove(solid, other, offsetY);
    if (height <= -MAX_SINK || moveY <= 0) {
      return Geometry.MISS;
    }
    double time = Math.max(0, height + depth) / moveY;
    return time < 1 && isOver(solid, other, offsetX + moveX * time) ? time : Geometry.MISS;
  }

  @Override
  public double remainingFace(
      Shape solid,
      Shape other,
      double offsetX,
      double offsetY,
      double normalX,
      double normalY,
      double slideX,
      double slideY) {
    return solid.halfWidth() + other.halfWidth() - offsetX * Math.signum(slideX);
  }

  private static double heightAbove(Shape solid, Shape other, double offsetY) {
    return -offsetY - (solid.halfHeight() + other.halfHeight());
  }

  private static boolean isOver(Shape solid, Shape other, double offsetX) {
    return Math.abs(offsetX) < solid.halfWidth() + other.halfWidth() - Tolerance.SLOP;
  }
}
