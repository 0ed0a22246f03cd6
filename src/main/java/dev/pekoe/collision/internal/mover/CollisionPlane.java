package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;

/** A solid that a moving body is touching, as the plane that the body may not cross. */
final class CollisionPlane {
  PlacedShape solid = new PlacedShape();

  /** From the solid's centre to the body's. */
  double offsetX;

  double offsetY;

  /** From the solid to the body. Two boxes corner to corner have none until a face is chosen. */
  double normalX;

  double normalY;

  /** How far the solid moves in a whole tick. */
  double shiftX;

  double shiftY;

  /** Whether it was found at a corner, and the normals of its faces. A box's first is along x. */
  boolean atCorner;

  double firstX;
  double firstY;
  double secondX;
  double secondY;

  boolean isCorner() {
    return normalX == 0 && normalY == 0;
  }

  void chooseFace(boolean first) {
    normalX = first ? firstX : secondX;
    normalY = first ? firstY : secondY;
  }

  /** How far the solid comes towards the body in a whole tick. */
  double advance() {
    return shiftX * normalX + shiftY * normalY;
  }

  double surfaceSpeed() {
    return solid.surfaceDx * normalX + solid.surfaceDy * normalY;
  }

  /** How far a step would take the body into the solid. */
  double closing(double stepX, double stepY) {
    return advance() - (stepX * normalX + stepY * normalY);
  }

  double closingOnFirst(double stepX, double stepY) {
    return (shiftX - stepX) * firstX + (shiftY - stepY) * firstY;
  }

  double closingOnSecond(double stepX, double stepY) {
    return (shiftX - stepX) * secondX + (shiftY - stepY) * secondY;
  }

  /** Whether a direction leads into the solid. */
  boolean isEnteredBy(double wayX, double wayY) {
    return atCorner
        ? wayX * firstX + wayY * firstY < -Tolerance.TOUCH
            && wayX * secondX + wayY * secondY < -Tolerance.TOUCH
        : wayX * normalX + wayY * normalY < -Tolerance.TOUCH;
  }
}
