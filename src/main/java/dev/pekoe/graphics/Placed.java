package dev.pekoe.graphics;

/** Draws something where an entity is, for {@code graphics.at(entity, (x, y, angle) -> ...)}. */
@FunctionalInterface
public interface Placed {
  /** The angle is in radians, clockwise. */
  void draw(double x, double y, double angle);
}
