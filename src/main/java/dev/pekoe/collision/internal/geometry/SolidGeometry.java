package dev.pekoe.collision.internal.geometry;

/**
 * The geometry of a shape that is no plain box or circle. The tests are those of {@link Shape}, and
 * the solid's own sizes are those of the box around it.
 */
public sealed interface SolidGeometry permits OneWayTop, ConvexPolygon, RoundedPolygon {
  void separate(Shape solid, Shape other, double offsetX, double offsetY, Manifold out);

  boolean face(Shape solid, Shape other, double offsetX, double offsetY, Manifold out);

  double sweep(
      Shape solid,
      Shape other,
      double offsetX,
      double offsetY,
      double moveX,
      double moveY,
      double depth);

  /** How far the other can slide one way before the face that has a normal ends. */
  double remainingFace(
      Shape solid,
      Shape other,
      double offsetX,
      double offsetY,
      double normalX,
      double normalY,
      double slideX,
      double slideY);
}
