package dev.pekoe.collision.internal.geometry;

/** An axis-aligned bounding box, which is filled again and again. */
public class Aabb {
  public double left;
  public double top;
  public double right;
  public double bottom;

  /** Becomes the box around a move from one place to another, grown by a reach on each axis. */
  public Aabb setSwept(
      double fromX, double fromY, double toX, double toY, double reachX, double reachY) {
    left = (fromX < toX ? fromX : toX) - reachX;
    right = (fromX < toX ? toX : fromX) + reachX;
    top = (fromY < toY ? fromY : toY) - reachY;
    bottom = (fromY < toY ? toY : fromY) + reachY;
    return this;
  }

  public boolean contains(Aabb other) {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }

  public boolean intersects(Aabb other) {
    return left <= other.right && top <= other.bottom && right >= other.left && bottom >= other.top;
  }

  public void include(double x, double y) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
}
