package dev.pekoe.collision;

/**
 * A one-way solid: the top of a box, which is there only for a body whose feet are not below it.
 * Where the feet are says it all, so nothing has to be remembered about who is passing through.
 */
final class Ledge implements Form {
  static final Ledge FORM = new Ledge();

  /** Feet that are no further than this below the top are still on it. */
  private static final double SINK = 2 * Body.INSIDE;

  private Ledge() {}

  @Override
  public void separate(Body solid, Body other, double offsetX, double offsetY, Contact out) {
    double height = heightAbove(solid, other, offsetY);
    out.normalX = 0;
    out.normalY = -1;
    out.depth =
        height > -SINK && isOver(solid, other, offsetX) ? Math.min(0, -height) : -Limits.LARGEST;
  }

  @Override
  public boolean face(Body solid, Body other, double offsetX, double offsetY, Contact out) {
    separate(solid, other, offsetX, offsetY, out);
    return out.depth > -Limits.LARGEST;
  }

  @Override
  public double sweep(
      Body solid,
      Body other,
      double offsetX,
      double offsetY,
      double moveX,
      double moveY,
      double depth) {
    double height = heightAbove(solid, other, offsetY);
    if (height <= -SINK || moveY <= 0) {
      return Geometry.MISS;
    }
    double time = Math.max(0, height + depth) / moveY;
    return time < 1 && isOver(solid, other, offsetX + moveX * time) ? time : Geometry.MISS;
  }

  @Override
  public double faceLeft(Touch touch, Body other, double slideX, double slideY) {
    return touch.solid.halfWidth() + other.halfWidth() - touch.offsetX * Math.signum(slideX);
  }

  private static double heightAbove(Body solid, Body other, double offsetY) {
    return -offsetY - (solid.halfHeight() + other.halfHeight());
  }

  private static boolean isOver(Body solid, Body other, double offsetX) {
    return Math.abs(offsetX) < solid.halfWidth() + other.halfWidth() - Body.SLACK;
  }
}
