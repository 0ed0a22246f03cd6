package dev.pekoe.collision.internal.geometry;

/**
 * A convex part of a turned collider, which is given its corners again whenever it is asked for.
 */
public final class TurnedShape extends PlacedShape {
  private final double[] corners;
  private final PolygonBuilder builder = new PolygonBuilder();
  private final RoundedPolygon polygon = new RoundedPolygon();
  private boolean changed = true;

  /** One corner makes a circle, and two a line. More must be in the order of a positive area. */
  public TurnedShape(int cornerCount) {
    corners = new double[2 * cornerCount];
    turned = true;
  }

  public void setCorner(int number, double x, double y) {
    changed |= corners[2 * number] != x || corners[2 * number + 1] != y;
    corners[2 * number] = x;
    corners[2 * number + 1] = y;
  }

  /** Takes the corners, and a radius by which the surface lies outside them. */
  public void finish(double rounding) {
    if (changed) {
      changed = false;
      builder.refill(corners, polygon.core);
    }
    Aabb box = builder.box;
    endX = (box.left + box.right) / 2;
    endY = (box.top + box.bottom) / 2;
    polygon.radius = rounding;
    geometry = builder.isSlanted() ? polygon : null;
    double grown = geometry == null ? 0 : rounding;
    setSize(
        (box.right - box.left) / 2 + grown, (box.bottom - box.top) / 2 + grown, rounding - grown);
    setShift(0, 0, 0, 0);
  }
}
