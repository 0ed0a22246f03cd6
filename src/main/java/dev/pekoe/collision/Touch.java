package dev.pekoe.collision;

/** A solid that a travelling body is touching. */
final class Touch {
  Body solid = new Body();

  /** From the solid's centre to the body's. */
  double offsetX;

  double offsetY;

  /** From the solid to the body. Two boxes corner to corner have none until a face is chosen. */
  double normalX;

  double normalY;

  /** How far the solid moves in a whole tick. */
  double shiftX;

  double shiftY;

  boolean isCorner() {
    return normalX == 0 && normalY == 0;
  }

  void chooseFace(boolean alongX) {
    normalX = alongX ? Math.signum(offsetX) : 0;
    normalY = alongX ? 0 : Math.signum(offsetY);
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

  double closingAlongX(double stepX) {
    return (shiftX - stepX) * Math.signum(offsetX);
  }

  double closingAlongY(double stepY) {
    return (shiftY - stepY) * Math.signum(offsetY);
  }
}
