package dev.pekoe.collision.internal.geometry;

/** A convex polygon, or a line, grown by a radius. That is the same as growing what it meets. */
final class RoundedPolygon implements SolidGeometry {
  final ConvexPolygon core = new ConvexPolygon();
  double radius;
  private final Shape grown = new Shape();

  private Shape grow(Shape other) {
    grown.setSize(other.coreX, other.coreY, other.radius + radius);
    return grown;
  }

  @Override
  public void separate(Shape solid, Shape other, double offsetX, double offsetY, Manifold out) {
    core.separate(solid, grow(other), offsetX, offsetY, out);
  }

  @Override
  public boolean face(Shape solid, Shape other, double offsetX, double offsetY, Manifold out) {
    return core.face(solid, grow(other), offsetX, offsetY, out);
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
    return core.sweep(solid, grow(other), offsetX, offsetY, moveX, moveY, depth);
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
    return core.remainingFace(solid, other, offsetX, offsetY, normalX, normalY, slideX, slideY);
  }
}
