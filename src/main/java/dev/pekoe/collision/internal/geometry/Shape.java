package dev.pekoe.collision.internal.geometry;

import org.jspecify.annotations.Nullable;

/**
 * A shape with no place: a rounded box, as in {@link Geometry}, or a {@link SolidGeometry} within
 * that box.
 *
 * <p>Each test takes another shape, which must be a plain rounded box, and the offset from this
 * one's centre to the other's.
 */
public class Shape {
  /** Half of the width and height of the box that the radius is added around. */
  public double coreX;

  public double coreY;
  public double radius;

  /** Null for a plain box or circle. */
  public @Nullable SolidGeometry geometry;

  public void setSize(double halfCoreX, double halfCoreY, double cornerRadius) {
    coreX = halfCoreX;
    coreY = halfCoreY;
    radius = cornerRadius;
  }

  /** Sets the size of a shape that solids stop, which is never too small to meet a seam. */
  public void setMovingSize(double halfCoreX, double halfCoreY, double cornerRadius) {
    double least = cornerRadius < Tolerance.MIN_HALF_SIZE ? Tolerance.MIN_HALF_SIZE : 0;
    setSize(Math.max(least, halfCoreX), Math.max(least, halfCoreY), cornerRadius);
  }

  public double halfWidth() {
    return coreX + radius;
  }

  public double halfHeight() {
    return coreY + radius;
  }

  /** Half of its smaller side: the measure of what is near, or slow, for it. */
  public double size() {
    return Math.min(coreX, coreY) + radius;
  }

  public boolean isOneWay() {
    return geometry instanceof OneWayTop;
  }

  public boolean isPolygon() {
    return geometry != null && !isOneWay();
  }

  /**
   * A new array of a polygon's corners, from its centre and with a positive area. Otherwise null.
   */
  public double @Nullable [] corners() {
    return geometry instanceof ConvexPolygon polygon ? polygon.corners() : null;
  }

  /** After {@link #face} has found a corner: whether it is wider than a right angle. */
  public boolean isBlunt(Manifold corner) {
    return isPolygon() && corner.normalX * corner.x + corner.normalY * corner.y > Tolerance.TOUCH;
  }

  /** Whether they overlap by any depth. The manifold is only working memory. */
  public boolean overlaps(Shape other, double offsetX, double offsetY, Manifold scratch) {
    if (geometry != null) {
      geometry.separate(this, other, offsetX, offsetY, scratch);
      return scratch.depth > 0;
    }
    return Geometry.overlaps(
        offsetX, offsetY, coreX + other.coreX, coreY + other.coreY, radius + other.radius);
  }

  /** Writes the exact normal, from this shape to the other, and the depth. */
  public void separate(Shape other, double offsetX, double offsetY, Manifold out) {
    if (geometry != null) {
      geometry.separate(this, other, offsetX, offsetY, out);
      return;
    }
    Geometry.separate(
        offsetX, offsetY, coreX + other.coreX, coreY + other.coreY, radius + other.radius, out);
  }

  /**
   * Like {@link #separate}, but a shape that is level with a face gets that face's normal, so the
   * corner of the next tile does not tip it. Returns false if they are corner to corner.
   */
  public boolean face(Shape other, double offsetX, double offsetY, Manifold out) {
    if (geometry != null) {
      return geometry.face(this, other, offsetX, offsetY, out);
    }
    separate(other, offsetX, offsetY, out);
    double apartX = Math.abs(offsetX) - (halfWidth() + other.halfWidth());
    double apartY = Math.abs(offsetY) - (halfHeight() + other.halfHeight());
    if (apartX > -Tolerance.SLOP && apartY > -Tolerance.SLOP) {
      return false;
    }
    boolean alongX = Math.abs(apartX) < Tolerance.SLOP;
    if (alongX || Math.abs(apartY) < Tolerance.SLOP) {
      out.normalX = alongX ? Math.signum(offsetX) : 0;
      out.normalY = alongX ? 0 : Math.signum(offsetY);
    }
    return true;
  }

  /** The share of a move at which the other is first a depth inside, or {@link Geometry#MISS}. */
  public double sweep(
      Shape other, double offsetX, double offsetY, double moveX, double moveY, double depth) {
    if (geometry != null) {
      return geometry.sweep(this, other, offsetX, offsetY, moveX, moveY, depth);
    }
    double round = radius + other.radius;
    double offCore = round > depth ? 0 : depth;
    return Geometry.sweep(
        offsetX,
        offsetY,
        moveX,
        moveY,
        coreX + other.coreX - offCore,
        coreY + other.coreY - offCore,
        round > depth ? round - depth : 0);
  }
}
