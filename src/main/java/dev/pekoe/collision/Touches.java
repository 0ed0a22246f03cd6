package dev.pekoe.collision;

import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the solids that a body touches at one moment, and the motions that they leave it. Each face
 * rules out half of all motions, and answering them together is what makes corners hold.
 */
final class Touches {
  /** A step may close on a solid by this much, which is rounding. */
  static final double ROUNDING = 1e-9;

  /** A wedge that would shoot a body out this many times as fast as it closes crushes it. */
  private static final double STEEPEST_WEDGE = 4;

  /** A body follows a curve in straight pieces of this share of its radius. */
  private static final double CURVE_PIECE = 0.125;

  /** The motion that {@link #allow} found. */
  double allowedX;

  double allowedY;

  /** After {@link #allow} has failed: the furthest advance among the solids that left no way. */
  private double crushingAdvance;

  private final List<Touch> conflict = new ArrayList<>();
  private final List<Touch> pool = new ArrayList<>();
  private final Contact contact = new Contact();
  private int count;

  /** Whether any is a polygon. */
  private boolean slanted;

  /** Solids count as standing where they are at the given time, unless they are {@code moving}. */
  void gather(Body body, double x, double y, double time, boolean moving, List<Body> solids) {
    count = 0;
    slanted = false;
    for (int i = 0; i < solids.size(); i++) {
      Body solid = solids.get(i);
      double offsetX = x - solid.solidX(time);
      double offsetY = y - solid.solidY(time);
      boolean face = solid.face(body, offsetX, offsetY, contact);
      if (contact.depth > -Body.HAIR) {
        if (count == pool.size()) {
          pool.add(new Touch());
        }
        Touch touch = pool.get(count++);
        touch.solid = solid;
        touch.offsetX = offsetX;
        touch.offsetY = offsetY;
        touch.normalX = face ? contact.normalX : 0;
        touch.normalY = face ? contact.normalY : 0;
        touch.atCorner = !face;
        slanted |= solid.isPolygon();
        if (!face) {
          touch.firstX = solid.isPolygon() ? contact.normalX : Math.signum(offsetX);
          touch.firstY = solid.isPolygon() ? contact.normalY : 0;
          touch.secondX = solid.isPolygon() ? contact.x : 0;
          touch.secondY = solid.isPolygon() ? contact.y : Math.signum(offsetY);
        }
        touch.shiftX = moving ? solid.shiftX : 0;
        touch.shiftY = moving ? solid.shiftY : 0;
      }
    }
  }

  int size() {
    return count;
  }

  Touch get(int number) {
    return pool.get(number);
  }

  boolean has(Body solid) {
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
   * Finds the motion nearest to a wish that goes into no face, or returns false if there is none.
   * The motion is a step, or a velocity. Whenever a face rules out the answer so far, the new one
   * lies along that face, within the span that the faces before it leave.
   */
  boolean allow(double wishX, double wishY, boolean velocity) {
    allowedX = wishX;
    allowedY = wishY;
    for (int i = 0; i < count; i++) {
      if (shortfall(get(i), allowedX, allowedY, velocity) > ROUNDING
          && !allowAlong(i, wishX, wishY, velocity)) {
        return false;
      }
    }
    return true;
  }

  private boolean allowAlong(int number, double wishX, double wishY, boolean velocity) {
    Touch face = get(number);
    double push = shortfall(face, wishX, wishY, velocity);
    double x = wishX + push * face.normalX;
    double y = wishY + push * face.normalY;
    double least = Double.NEGATIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
    Touch below = face;
    Touch above = face;
    double fastest = Math.abs(shortfall(face, 0, 0, velocity));
    for (int i = 0; i < number; i++) {
      Touch other = get(i);
      double slope = other.normalY * face.normalX - other.normalX * face.normalY;
      double lack = shortfall(other, x, y, velocity);
      fastest = Math.max(fastest, Math.abs(shortfall(other, 0, 0, velocity)));
      if (Math.abs(slope) < ROUNDING) {
        if (lack > ROUNDING) {
          return fail(face, other, other);
        }
      } else if (slope > 0 && lack / slope > least) {
        least = lack / slope;
        below = other;
      } else if (slope < 0 && lack / slope < most) {
        most = lack / slope;
        above = other;
      }
    }
    double along = Math.max(least, Math.min(0, most));
    if (least > most + ROUNDING) {
      return fail(face, below, above);
    }
    if (Math.abs(along) > STEEPEST_WEDGE * (fastest + Maths.length(wishX, wishY))) {
      return along > 0 ? fail(face, below, below) : fail(face, above, above);
    }
    allowedX = x - along * face.normalY;
    allowedY = y + along * face.normalX;
    return true;
  }

  private static double shortfall(Touch touch, double x, double y, boolean velocity) {
    return (velocity ? touch.surfaceSpeed() : touch.advance())
        - (x * touch.normalX + y * touch.normalY);
  }

  private boolean fail(Touch a, Touch b, Touch c) {
    conflict.clear();
    conflict.add(a);
    conflict.add(b);
    conflict.add(c);
    crushingAdvance = Math.max(a.advance(), Math.max(b.advance(), c.advance()));
    return false;
  }

  /** After {@link #allow} has failed: whether a solid is to blame. The slower one holds. */
  boolean crushes(Touch touch) {
    return touch.advance() > Math.max(0, crushingAdvance - ROUNDING) && conflict.contains(touch);
  }

  /** A corner that the allowed step would go into, by either of its faces, or null. */
  @Nullable Touch cornerInTheWay() {
    Touch buried = null;
    for (int i = 0; i < count; i++) {
      Touch touch = get(i);
      if (touch.isCorner()
          && touch.closingOnFirst(allowedX, allowedY) > ROUNDING
          && touch.closingOnSecond(allowedX, allowedY) > ROUNDING) {
        if (!isHidden(touch, true) || !isHidden(touch, false)) {
          return touch;
        }
        buried = touch;
      }
    }
    return buried;
  }

  /**
   * Whether one face of a corner is inside another solid, and so no part of the surface. A body on
   * a flat join still has the last tile's face under it, but on a slope it meets only corners.
   */
  boolean isHidden(Touch corner, boolean first) {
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
  boolean isMouth(Touch corner, boolean acrossX) {
    for (int i = 0; i < count; i++) {
      Touch other = get(i);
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

  /** The share of a tick for which the faces that a wish presses on go on holding a step back. */
  double holdFor(Body body, double wishX, double wishY, double stepX, double stepY) {
    double soonest = 1;
    for (int i = 0; i < count; i++) {
      Touch touch = get(i);
      double slideX = stepX - touch.shiftX;
      double slideY = stepY - touch.shiftY;
      double speed = Math.abs(slideX * touch.normalY - slideY * touch.normalX);
      if (touch.closing(wishX, wishY) > ROUNDING && speed > 0) {
        Body solid = touch.solid;
        double flat = 0;
        if (solid.form != null) {
          flat = solid.form.faceLeft(touch, body, slideX, slideY);
        } else if (touch.normalX == 0) {
          flat = solid.coreX + body.coreX - touch.offsetX * Math.signum(slideX);
        } else if (touch.normalY == 0) {
          flat = solid.coreY + body.coreY - touch.offsetY * Math.signum(slideY);
        }
        double left = flat > Body.HAIR ? flat : (solid.radius + body.radius) * CURVE_PIECE;
        soonest = left > 0 ? Math.min(soonest, left / speed) : soonest;
      }
    }
    return soonest;
  }
}
