package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.math.Maths;

/**
 * Finds where two fixtures meet, or come closest, in the frame of the first: by separating axes,
 * and then by clipping one face against the other. The result stays in the fields until the next
 * call.
 */
final class Collide {
  private static final int STRIDE = Fixture.STRIDE;

  /** Closer than this, two points give no direction. */
  private static final double SAME_POINT = 1e-9;

  /** The first fixture's face is used unless the other's is better by this share of its depth. */
  private static final double PREFERENCE = 0.002;

  /** The unit vector from the first to the second, and the gap along it. Overlap is negative. */
  double normalX;

  double normalY;
  double gap;

  /** There is no point if the gap is past the limit. One point fills both sets of fields. */
  int count;

  double x1;
  double y1;
  double gap1;
  double x2;
  double y2;
  double gap2;
  boolean flat;

  /** For {@link #at}: the second's pose, and the first one's rotation. */
  double poseX;

  double poseY;
  double cosA;
  double sinA;
  private double[] moved = new double[8 * STRIDE];
  private int face;

  /** Collides two fixtures at a share of their bodies' travel. */
  void at(Fixture first, Fixture second, double time) {
    Body a = first.body;
    Body b = second.body;
    boolean turnsA = time * a.travelTurn != 0;
    boolean turnsB = time * b.travelTurn != 0;
    cosA = turnsA ? Body.cos(a.angle + time * a.travelTurn) : a.cos;
    sinA = turnsA ? Body.sin(a.angle + time * a.travelTurn) : a.sin;
    double cosB = turnsB ? Body.cos(b.angle + time * b.travelTurn) : b.cos;
    double sinB = turnsB ? Body.sin(b.angle + time * b.travelTurn) : b.sin;
    double x = b.centreX - a.centreX + time * (b.travelX - a.travelX);
    double y = b.centreY - a.centreY + time * (b.travelY - a.travelY);
    poseX = cosA * x + sinA * y;
    poseY = cosA * y - sinA * x;
    run(
        first,
        second,
        poseX,
        poseY,
        cosA * cosB + sinA * sinB,
        cosA * sinB - sinA * cosB,
        Double.MAX_VALUE);
  }

  void keepNearerPoint() {
    count = 1;
    x1 = gap2 < gap1 ? x2 : x1;
    y1 = gap2 < gap1 ? y2 : y1;
    gap1 = Math.min(gap1, gap2);
    x2 = x1;
    y2 = y1;
    gap2 = gap1;
  }

  double worldNormalX() {
    return cosA * normalX - sinA * normalY;
  }

  double worldNormalY() {
    return sinA * normalX + cosA * normalY;
  }

  /**
   * The share of their travel at which two fixtures first come within a distance, or more than 1.
   * It advances by as much as the gap allows, so it never steps past a meeting.
   */
  double timeOfImpact(Fixture first, Fixture second, double within) {
    return timeOfImpact(first, second, within, 1);
  }

  /** With a way of -1, it goes through their travel backwards, from its end. */
  double timeOfImpact(Fixture first, Fixture second, double within, double way) {
    Body a = first.body;
    Body b = second.body;
    double swing = Math.abs(a.travelTurn) * first.reach + Math.abs(b.travelTurn) * second.reach;
    double time = 0;
    for (int round = 0; ; round++) {
      at(first, second, way > 0 ? time : 1 - time);
      if (gap < within || round == 32) {
        return time;
      }
      double closing =
          way
                  * ((a.travelX - b.travelX) * worldNormalX()
                      + (a.travelY - b.travelY) * worldNormalY())
              + swing;
      if (closing * (1 - time) <= gap - within / 2) {
        return Geometry.MISS;
      }
      time += (gap - within / 2) / closing;
    }
  }

  /** The second fixture's body lies at (x, y), turned by an angle with this cosine and sine. */
  void run(Fixture a, Fixture b, double x, double y, double cos, double sin, double limit) {
    double[] own = b.corners;
    flat = false;
    if (b.count == 1) {
      double px = x + cos * own[0] - sin * own[1];
      double py = y + sin * own[0] + cos * own[1];
      gap = distance(a, px, py) - b.radius;
      setPoint(px, py, -b.radius);
    } else if (a.count == 1) {
      double px = a.corners[0] - x;
      double py = a.corners[1] - y;
      gap = distance(b, cos * px + sin * py, cos * py - sin * px) - a.radius;
      double towardsX = normalX;
      normalX = sin * normalY - cos * towardsX;
      normalY = -sin * towardsX - cos * normalY;
      setPoint(a.corners[0], a.corners[1], a.radius + gap);
    } else {
      polygons(a, b, x, y, cos, sin, limit);
    }
  }

  /** Puts the second fixture's corners in the first one's frame. */
  private void move(double[] own, double x, double y, double cos, double sin) {
    if (moved.length < own.length) {
      moved = new double[own.length];
    }
    double[] to = moved;
    for (int at = 0; at < own.length; at += STRIDE) {
      double cornerX = own[at];
      double cornerY = own[at + 1];
      double outX = own[at + 2];
      double outY = own[at + 3];
      to[at] = x + cos * cornerX - sin * cornerY;
      to[at + 1] = y + sin * cornerX + cos * cornerY;
      to[at + 2] = cos * outX - sin * outY;
      to[at + 3] = sin * outX + cos * outY;
    }
  }

  /** How far a point is outside a fixture, in that one's frame. It sets the normal. */
  double distance(Fixture fixture, double x, double y) {
    double[] corners = fixture.corners;
    int nearest = 0;
    double out = Double.NEGATIVE_INFINITY;
    normalX = 0;
    normalY = -1;
    if (fixture.count > 1) {
      for (int at = 0; at < corners.length; at += STRIDE) {
        double away = (x - corners[at]) * corners[at + 2] + (y - corners[at + 1]) * corners[at + 3];
        if (away > out) {
          out = away;
          nearest = at;
        }
      }
      normalX = corners[nearest + 2];
      normalY = corners[nearest + 3];
      int next = nearest + STRIDE == corners.length ? 0 : nearest + STRIDE;
      if (out < -SAME_POINT) {
        return out - fixture.radius;
      } else if ((y - corners[next + 1]) * normalX - (x - corners[next]) * normalY > 0) {
        nearest = next;
      } else if ((y - corners[nearest + 1]) * normalX - (x - corners[nearest]) * normalY >= 0) {
        return out - fixture.radius;
      }
    }
    return aim(x - corners[nearest], y - corners[nearest + 1]) - fixture.radius;
  }

  /** Points the normal along a vector, if it has a direction, and returns its length. */
  private double aim(double x, double y) {
    double length = Math.sqrt(x * x + y * y);
    if (length > SAME_POINT) {
      normalX = x / length;
      normalY = y / length;
    }
    return length;
  }

  /** The second's surface is some way along the normal from a place. The point is mid-gap. */
  void setPoint(double x, double y, double toSurface) {
    count = 1;
    x1 = x + normalX * (toSurface - gap / 2);
    y1 = y + normalY * (toSurface - gap / 2);
    gap1 = gap;
    x2 = x1;
    y2 = y1;
    gap2 = gap;
  }

  private void polygons(
      Fixture a, Fixture b, double atX, double atY, double cos, double sin, double limit) {
    double radii = a.radius + b.radius;
    int endA = a.corners.length;
    int endB = b.corners.length;
    boolean boxes = a.isBox && b.isBox;
    double apartA;
    double apartB;
    int faceA;
    if (boxes) {
      double across = atX + cos * b.boxX - sin * b.boxY - a.boxX;
      double down = atY + sin * b.boxX + cos * b.boxY - a.boxY;
      apartA = widestGap(a, b, across, down, Math.abs(cos), Math.abs(sin));
      faceA = face;
      apartB =
          widestGap(
              b,
              a,
              -cos * across - sin * down,
              sin * across - cos * down,
              Math.abs(cos),
              Math.abs(sin));
    } else {
      move(b.corners, atX, atY, cos, sin);
      apartA = widestGap(a.corners, endA, moved, endB);
      faceA = face;
      apartB = apartA - radii > limit ? apartA : widestGap(moved, endB, a.corners, endA);
    }
    boolean flip = apartB > apartA + PREFERENCE * b.depth;
    gap = (flip ? apartB : apartA) - radii;
    count = 0;
    if (gap > limit) {
      return;
    } else if (boxes) {
      move(b.corners, atX, atY, cos, sin);
    }
    if (!flip) {
      clip(a.corners, endA, faceA, a.radius, moved, endB, b.radius);
      return;
    }
    clip(moved, endB, face, b.radius, a.corners, endA, a.radius);
    normalX = -normalX;
    normalY = -normalY;
    // Points keep their order along the tangent, which is how they keep their impulses.
    double x = x1;
    double y = y1;
    double first = gap1;
    x1 = x2;
    y1 = y2;
    gap1 = gap2;
    x2 = x;
    y2 = y;
    gap2 = first;
  }

  /** The widest gap between a face of one outline and the other outline. It sets the face. */
  private double widestGap(double[] faces, int end, double[] other, int otherEnd) {
    double widest = Double.NEGATIVE_INFINITY;
    int best = 0;
    for (int at = 0; at < end; at += STRIDE) {
      double nx = faces[at + 2];
      double ny = faces[at + 3];
      double least = nx * other[0] + ny * other[1];
      for (int corner = STRIDE; corner < otherEnd; corner += STRIDE) {
        double along = nx * other[corner] + ny * other[corner + 1];
        least = (least + along - Math.abs(least - along)) * 0.5;
      }
      least -= nx * faces[at] + ny * faces[at + 1];
      if (least > widest) {
        widest = least;
        best = at;
      }
    }
    face = best;
    return widest;
  }

  /** The same for two boxes, from the offset between their middles and the turn between them. */
  private double widestGap(Fixture box, Fixture other, double x, double y, double cos, double sin) {
    double across = Math.abs(x) - box.halfWidth - cos * other.halfWidth - sin * other.halfHeight;
    double down = Math.abs(y) - box.halfHeight - sin * other.halfWidth - cos * other.halfHeight;
    face = STRIDE * (across > down ? (x > 0 ? 1 : 3) : y > 0 ? 2 : 0);
    return across > down ? across : down;
  }

  /** Cuts the other's most opposed edge down to the length of a face. */
  private void clip(
      double[] own,
      int end,
      int at,
      double radius,
      double[] other,
      int otherEnd,
      double otherRadius) {
    double x = own[at];
    double y = own[at + 1];
    double nx = own[at + 2];
    double ny = own[at + 3];
    int next = at + STRIDE == end ? 0 : at + STRIDE;
    double length = (own[next + 1] - y) * nx - (own[next] - x) * ny;
    int last = 0;
    double opposed = Double.POSITIVE_INFINITY;
    for (int edge = 0; edge < otherEnd; edge += STRIDE) {
      double along = nx * other[edge + 2] + ny * other[edge + 3];
      if (along < opposed) {
        opposed = along;
        last = edge;
      }
    }
    int first = last + STRIDE == otherEnd ? 0 : last + STRIDE;
    // Each end of that edge, as a distance along the face and a height above it.
    double along1 = (other[first + 1] - y) * nx - (other[first] - x) * ny;
    double along2 = (other[last + 1] - y) * nx - (other[last] - x) * ny;
    double height1 = (other[first] - x) * nx + (other[first + 1] - y) * ny;
    double height2 = (other[last] - x) * nx + (other[last + 1] - y) * ny;
    double radii = radius + otherRadius;
    normalX = nx;
    normalY = ny;
    boolean firstIsLower = height1 <= height2;
    double lowest = firstIsLower ? along1 : along2;
    boolean outside = along2 < 0 || along1 > length;
    boolean apart = gap + radii > -SAME_POINT;
    if (outside || (apart && (lowest < 0 || lowest > length))) {
      double corner = lowest < 0 ? 0 : length;
      double run = along2 - along1;
      double rise = height2 - height1;
      double share = ((corner - along1) * run - height1 * rise) / (run * run + rise * rise);
      if (outside || (firstIsLower ? share <= 0 : share >= 1)) {
        share = apart ? Maths.clamp(share, 0, 1) : firstIsLower ? 0 : 1;
        double along = along1 + share * run;
        double height = height1 + share * rise;
        if (apart) {
          gap =
              aim(nx * height - ny * (along - corner), ny * height + nx * (along - corner)) - radii;
        }
        setPoint(x + nx * height - ny * along, y + ny * height + nx * along, -otherRadius);
        return;
      }
    }
    double slope = along2 - along1 > SAME_POINT ? (height2 - height1) / (along2 - along1) : 0;
    if (along1 < 0) {
      height1 -= slope * along1;
      along1 = 0;
    }
    if (along2 > length) {
      height2 -= slope * (along2 - length);
      along2 = length;
    }
    count = 2;
    flat = true;
    gap1 = height1 - radii;
    gap2 = height2 - radii;
    x1 = x + nx * (radius + gap1 / 2) - ny * along1;
    y1 = y + ny * (radius + gap1 / 2) + nx * along1;
    x2 = x + nx * (radius + gap2 / 2) - ny * along2;
    y2 = y + ny * (radius + gap2 / 2) + nx * along2;
  }
}
