package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the solids that a body touches at one moment, and the motions that they leave it. Each face
 * is a half-plane constraint, and solving them together is what makes corners hold.
 */
final class PlaneSolver {
  /** A wedge that would shoot a body out this many times as fast as it closes crushes it. */
  private static final double MAX_WEDGE_RATIO = 4;

  /** A body follows a curve in straight pieces of this share of its radius. */
  private static final double CURVE_PIECE = 0.125;

  /** The motion that {@link #solve} found. */
  double allowedX;

  double allowedY;

  /** After {@link #solve} has failed: the furthest advance among the solids that left no way. */
  private double crushingAdvance;

  private final List<CollisionPlane> conflict = new ArrayList<>();
  private final List<CollisionPlane> pool = new ArrayList<>();
  private final Manifold contact = new Manifold();
  private int count;

  /** Whether any is a polygon. */
  private boolean slanted;

  /** Solids count as standing where they are at the given time, unless they are {@code moving}. */
  void gather(
      Shape body, double x, double y, double time, boolean moving, List<PlacedShape> solids) {
    count = 0;
    slanted = false;
    for (int i = 0; i < solids.size(); i++) {
      PlacedShape solid = solids.get(i);
      double offsetX = x - solid.xAt(time);
      double offsetY = y - solid.yAt(time);
      boolean face = solid.face(body, offsetX, offsetY, contact);
      if (contact.depth > -Tolerance.TOUCH) {
        if (count == pool.size()) {
          pool.add(new CollisionPlane());
        }
        CollisionPlane plane = pool.get(count++);
        plane.solid = solid;
        plane.offsetX = offsetX;
        plane.offsetY = offsetY;
        plane.normalX = face ? contact.normalX : 0;
        plane.normalY = face ? contact.normalY : 0;
        plane.atCorner = !face;
        slanted |= solid.isPolygon();
        if (!face) {
          plane.firstX = solid.isPolygon() ? contact.normalX : Math.signum(offsetX);
          plane.firstY = solid.isPolygon() ? contact.normalY : 0;
          plane.secondX = solid.isPolygon() ? contact.x : 0;
          plane.secondY = solid.isPolygon() ? contact.y : Math.signum(offsetY);
        }
        plane.shiftX = moving ? solid.shiftX : 0;
        plane.shiftY = moving ? solid.shiftY : 0;
      }
    }
  }

  int size() {
    return count;
  }

  CollisionPlane get(int number) {
    return pool.get(number);
  }

  boolean has(PlacedShape solid) {
    for (int i = 0; i < count; i++) {
      if (get(i).solid.equals(solid)) {
        return true;
      }
    }
    return false;
  }

  void drop(int number) {
    pool.add(pool.remove(number));
    count--;
  }

  /**
   * Finds the motion nearest to a desired one that goes into no face, or returns false if there is
   * none. The motion is a step, or a velocity. This is incremental linear programming: whenever a
   * face rules out the answer so far, the new one lies along that face, within the span that the
   * faces before it leave.
   */
  boolean solve(double desiredX, double desiredY, boolean velocity) {
    allowedX = desiredX;
    allowedY = desiredY;
    for (int i = 0; i < count; i++) {
      if (violation(get(i), allowedX, allowedY, velocity) > Tolerance.ROUNDING
          && !solveAlong(i, desiredX, desiredY, velocity)) {
        return false;
      }
    }
    return true;
  }

  private boolean solveAlong(int number, double desiredX, double desiredY, boolean velocity) {
    CollisionPlane face = get(number);
    double push = violation(face, desiredX, desiredY, velocity);
    double x = desiredX + push * face.normalX;
    double y = desiredY + push * face.normalY;
    double least = Double.NEGATIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
    CollisionPlane below = face;
    CollisionPlane above = face;
    double fastest = Math.abs(violation(face, 0, 0, velocity));
    for (int i = 0; i < number; i++) {
      CollisionPlane other = get(i);
      double slope = other.normalY * face.normalX - other.normalX * face.normalY;
      double violation = violation(other, x, y, velocity);
      fastest = Math.max(fastest, Math.abs(violation(other, 0, 0, velocity)));
      if (Math.abs(slope) < Tolerance.ROUNDING) {
        if (violation > Tolerance.ROUNDING) {
          return fail(face, other, other);
        }
      } else if (slope > 0 && violation / slope > least) {
        least = violation / slope;
        below = other;
      } else if (slope < 0 && violation / slope < most) {
        most = violation / slope;
        above = other;
      }
    }
    double along = Math.max(least, Math.min(0, most));
    if (least > most + Tolerance.ROUNDING) {
      return fail(face, below, above);
    }
    if (Math.abs(along) > MAX_WEDGE_RATIO * (fastest + Maths.length(desiredX, desiredY))) {
      return along > 0 ? fail(face, below, below) : fail(face, above, above);
    }
    allowedX = x - along * face.normalY;
    allowedY = y + along * face.normalX;
    return true;
  }

  private static double violation(CollisionPlane plane, double x, double y, boolean velocity) {
    return (velocity ? plane.surfaceSpeed() : plane.advance())
        - (x * plane.normalX + y * plane.normalY);
  }

  private boolean fail(CollisionPlane a, CollisionPlane b, CollisionPlane c) {
    conflict.clear();
    conflict.add(a);
    conflict.add(b);
    conflict.add(c);
    crushingAdvance = Math.max(a.advance(), Math.max(b.advance(), c.advance()));
    return false;
  }

  /** After {@link #solve} has failed: whether a solid is to blame. The slower one holds. */
  boolean crushes(CollisionPlane plane) {
    return plane.advance() > Math.max(0, crushingAdvance - Tolerance.ROUNDING) && conflicts(plane);
  }

  /** After {@link #solve} has failed: whether a solid is among those that left no way. */
  boolean conflicts(CollisionPlane plane) {
    return conflict.contains(plane);
  }

  /** A corner that the allowed step would go into, by either of its faces, or null. */
  @Nullable CollisionPlane cornerInTheWay() {
    CollisionPlane buried = null;
    for (int i = 0; i < count; i++) {
      CollisionPlane plane = get(i);
      if (plane.isCorner()
          && plane.closingOnFirst(allowedX, allowedY) > Tolerance.ROUNDING
          && plane.closingOnSecond(allowedX, allowedY) > Tolerance.ROUNDING) {
        if (!isHidden(plane, true) || !isHidden(plane, false)) {
          return plane;
        }
        buried = plane;
      }
    }
    return buried;
  }

  /**
   * Whether one face of a corner is inside another solid, and so no part of the surface. A body on
   * a flat join still has the last tile's face under it, but on a slope it meets only corners.
   */
  boolean isHidden(CollisionPlane corner, boolean first) {
    if (!slanted) {
      return false;
    }
    double turn = Math.signum(corner.firstX * corner.secondY - corner.firstY * corner.secondX);
    double wayX = turn * (first ? corner.firstY : -corner.secondY);
    double wayY = turn * (first ? -corner.firstX : corner.secondX);
    for (int i = 0; i < count; i++) {
      if (get(i).isEnteredBy(wayX, wayY)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a second corner, across the body along an axis, makes a gap that it just fits. */
  boolean isGapEntrance(CollisionPlane corner, boolean acrossX) {
    for (int i = 0; i < count; i++) {
      CollisionPlane other = get(i);
      boolean oppositeX = other.offsetX * corner.offsetX < 0;
      boolean oppositeY = other.offsetY * corner.offsetY < 0;
      if (other.isCorner()
          && !corner.solid.isPolygon()
          && oppositeX == acrossX
          && oppositeY != acrossX) {
        return true;
      }
    }
    return false;
  }

  /**
   * The share of a tick until a step slides off the end of a face that the desired step presses on.
   */
  double timeOnFaces(Shape body, double desiredX, double desiredY, double stepX, double stepY) {
    double soonest = 1;
    for (int i = 0; i < count; i++) {
      CollisionPlane plane = get(i);
      double slideX = stepX - plane.shiftX;
      double slideY = stepY - plane.shiftY;
      double speed = Math.abs(slideX * plane.normalY - slideY * plane.normalX);
      if (plane.closing(desiredX, desiredY) > Tolerance.ROUNDING && speed > 0) {
        PlacedShape solid = plane.solid;
        double flat = 0;
        if (solid.geometry != null) {
          flat =
              solid.geometry.remainingFace(
                  solid,
                  body,
                  plane.offsetX,
                  plane.offsetY,
                  plane.normalX,
                  plane.normalY,
                  slideX,
                  slideY);
        } else if (plane.normalX == 0) {
          flat = solid.coreX + body.coreX - plane.offsetX * Math.signum(slideX);
        } else if (plane.normalY == 0) {
          flat = solid.coreY + body.coreY - plane.offsetY * Math.signum(slideY);
        }
        double left = flat > Tolerance.TOUCH ? flat : (solid.radius + body.radius) * CURVE_PIECE;
        soonest = left > 0 ? Math.min(soonest, left / speed) : soonest;
      }
    }
    return soonest;
  }
}
