package dev.pekoe.collision;

/** An upright rectangle that grows to cover a body on its way. */
final class Area {
  double left;
  double top;
  double right;
  double bottom;

  /** Becomes what a shape covers from one place to another, with a margin. */
  Area span(double fromX, double fromY, double toX, double toY, double reachX, double reachY) {
    left = (fromX < toX ? fromX : toX) - reachX;
    right = (fromX < toX ? toX : fromX) + reachX;
    top = (fromY < toY ? fromY : toY) - reachY;
    bottom = (fromY < toY ? toY : fromY) + reachY;
    return this;
  }

  /** Becomes all that a body has covered in the tick, with a margin. */
  Area trail(Body body, double margin) {
    span(body.startX, body.startY, body.endX, body.endY, 0, 0).include(body.x, body.y);
    for (int turn = 0; turn < body.path.size(); turn++) {
      include(body.path.x(turn), body.path.y(turn));
    }
    return span(left, top, right, bottom, body.halfWidth() + margin, body.halfHeight() + margin);
  }

  boolean contains(Area other) {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }

  boolean meets(Area other) {
    return left <= other.right && top <= other.bottom && right >= other.left && bottom >= other.top;
  }

  void include(double x, double y) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
}
