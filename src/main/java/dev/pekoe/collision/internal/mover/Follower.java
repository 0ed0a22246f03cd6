package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Tolerance;

/**
 * A solid slider that is about to move, and the rules for which others must move before it. It
 * copies the body's step, since the body may be pushed while those others move.
 */
final class Follower {
  /** Only the solids that start in this area are considered. */
  final Aabb area = new Aabb();

  Body body;

  /** The size of the stack of moves when the search for its predecessors began. */
  int depth;

  private double ownStepX;

  /** Its step with that of its ground, or its way towards a jam. */
  private double stepX;

  private double stepY;
  private boolean grounded;

  Follower(Body body) {
    this.body = body;
  }

  void copyStep(boolean onGround, double groundStepX) {
    grounded = onGround;
    ownStepX = body.stepX;
    stepX = body.push.jamX == 0 ? body.stepX + groundStepX : body.push.jamX;
    stepY = body.push.jamY == 0 ? body.stepY : body.push.jamY;
  }

  boolean goesAfter(Body other) {
    boolean inLine = isInLine(body, other);
    double wayX = other.startX - body.startX;
    boolean follows = !other.isOneWay() && follows(stepX, wayX, other.stepX);
    if (mayRide(other, body)) {
      return !inLine && other.stepX != 0 && follows;
    } else if (mayRide(body, other)) {
      return goesAfterLower(wayX, other.stepX);
    } else if (inLine) {
      double wayY = other.startY - body.startY;
      return follows(stepY, wayY, other.stepY);
    }
    return follows;
  }

  /**
   * False only if {@link #goesAfter} is false for every body of a group.
   *
   * @param group the box around them at their starts
   * @param lowestTop the greatest y of their tops
   * @param otherWay the sign of their steps along x
   * @param walkers whether they all walk
   */
  boolean mayGoAfter(Aabb group, double lowestTop, int otherWay, boolean walkers) {
    double left = body.startX - body.halfWidth();
    double right = body.startX + body.halfWidth();
    boolean follows = follows(stepX, stepX > 0 ? group.right - right : group.left - left, otherWay);
    if (walkers && group.bottom < body.startY - body.halfHeight()) {
      return follows && otherWay != 0;
    }
    boolean mayRide = body.walks && isOver(body, lowestTop);
    if (group.left >= right || group.right <= left) {
      return follows || (mayRide && goesAfterLower(group.left >= right ? 1 : -1, otherWay));
    }
    return follows || mayRide || stepY * ((stepY > 0 ? group.bottom : group.top) - body.startY) > 0;
  }

  /** Whether a body starts with its feet no lower than a height. */
  static boolean isOver(Body body, double top) {
    return body.startY + body.halfHeight() < top + NearbySolids.NEAR;
  }

  /** A walker goes after a lower body, unless that one is following it. */
  private boolean goesAfterLower(double wayX, double otherStepX) {
    boolean bothStand = grounded && ownStepX == 0 && otherStepX == 0;
    return bothStand ? stepX * wayX > 0 : body.isOneWay() || !follows(otherStepX, -wayX, ownStepX);
  }

  /** Along one axis: whether a step heads for another body that is not coming to meet it. */
  private static boolean follows(double step, double way, double otherStep) {
    return step * way > 0 && otherStep * way >= 0;
  }

  static boolean ridesOn(Body upper, Body lower) {
    return mayRide(upper, lower) && isInLine(upper, lower);
  }

  private static boolean mayRide(Body upper, Body lower) {
    return upper.walks && upper.startsAbove(lower) && upper.startY < lower.startY;
  }

  /** Whether one starts over the other. */
  private static boolean isInLine(Body a, Body b) {
    return Math.abs(a.startX - b.startX) < a.halfWidth() + b.halfWidth() - Tolerance.SLOP;
  }
}
