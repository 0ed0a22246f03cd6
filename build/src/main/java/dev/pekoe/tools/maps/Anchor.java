package dev.pekoe.tools.maps;

import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The point that Tiled places an object by, and turns it about, clockwise. */
record Anchor(Position place, double angle) {
  /** Where a point that is measured from the anchor lies once the object is turned. */
  Position at(double x, double y) {
    double cos = exact(Maths.cos(angle));
    double sin = exact(Maths.sin(angle));
    return new Position(place.x() + x * cos - y * sin, place.y() + x * sin + y * cos);
  }

  /** So that a quarter turn leaves whole numbers whole. */
  private static double exact(double ratio) {
    return Math.abs(ratio) < 1e-12 ? 0 : ratio;
  }
}
