package dev.pekoe.collision;

/**
 * The geometry of a solid that is no plain box or circle. The methods are those of {@link Body},
 * and the solid's own sizes are those of the box around it.
 */
sealed interface Form permits Ledge, Polygon {
  void separate(Body solid, Body other, double offsetX, double offsetY, Contact out);

  boolean face(Body solid, Body other, double offsetX, double offsetY, Contact out);

  double sweep(
      Body solid,
      Body other,
      double offsetX,
      double offsetY,
      double moveX,
      double moveY,
      double depth);

  /** How far a body can slide one way before the face that it touches ends. */
  double faceLeft(Touch touch, Body other, double slideX, double slideY);
}
