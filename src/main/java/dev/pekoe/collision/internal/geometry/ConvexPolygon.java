package dev.pekoe.collision.internal.geometry;

import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.math.Maths;

/**
 * A convex solid with slanted faces. Tests use the Minkowski sum, as in {@link Geometry}: the other
 * shape shrinks to a point and this one grows by it. Growing by a box moves each face outwards and
 * adds none, since the four upright faces are always listed, after the slanted ones, even where
 * they are only a corner.
 */
final class ConvexPolygon implements SolidGeometry {
  /** A face is its normal, its distance, where along it it starts and ends, and its slant. */
  static final int STRIDE = 6;

  private double[] faces = {};
  private int end;

  /** The list's array is used as it is. */
  ConvexPolygon setFaces(DoubleList list) {
    faces = list.values;
    end = list.size;
    return this;
  }

  /** The start of each face that has a length, in the order of their normals. */
  double[] corners() {
    IntList order = new IntList();
    double[] angles = new double[end];
    for (int face = 0; face < end; face += STRIDE) {
      angles[face] = Maths.atan2(faces[face + 1], faces[face]);
      if (faces[face + 4] - faces[face + 3] > Tolerance.TOUCH) {
        order.add(face);
      }
    }
    order.sort(0, angles);
    DoubleList corners = new DoubleList();
    for (int face : order.toArray()) {
      corners.add(
          faces[face] * faces[face + 2] - faces[face + 1] * faces[face + 3],
          faces[face + 1] * faces[face + 2] + faces[face] * faces[face + 3]);
    }
    return corners.toArray();
  }

  @Override
  public void separate(Shape solid, Shape other, double offsetX, double offsetY, Manifold out) {
    int outermost = outermost(other, offsetX, offsetY, -1);
    double gap = gap(outermost, other, offsetX, offsetY);
    takeNormal(outermost, out);
    out.depth = other.radius - gap;
    if (gap <= 0 || isSharp(other)) {
      return;
    }
    double nearest = Double.POSITIVE_INFINITY;
    for (int face = 0; face < end; face += STRIDE) {
      double away = gap(face, other, offsetX, offsetY);
      double along = along(face, offsetX, offsetY);
      double past = along - Maths.clamp(along, end(face, other, -1), end(face, other, 1));
      double distance = Maths.length(away, past);
      if (away > 0 && distance < nearest) {
        nearest = distance;
        out.normalX = (away * faces[face] - past * faces[face + 1]) / distance;
        out.normalY = (away * faces[face + 1] + past * faces[face]) / distance;
        out.depth = other.radius - distance;
      }
    }
  }

  /**
   * At a corner, the normal is that of a slanted face, and the point is the other face's normal.
   */
  @Override
  public boolean face(Shape solid, Shape other, double offsetX, double offsetY, Manifold out) {
    separate(solid, other, offsetX, offsetY, out);
    int first = outermost(other, offsetX, offsetY, -1);
    if (!isSharp(other)) {
      if (Math.abs(gap(first, other, offsetX, offsetY) - other.radius) < Tolerance.SLOP) {
        takeNormal(first, out);
      }
      return true;
    }
    int second = outermost(other, offsetX, offsetY, first);
    if (gap(second, other, offsetX, offsetY) <= -Tolerance.SLOP) {
      return true;
    }
    takeNormal(Math.min(first, second), out);
    out.x = faces[Math.max(first, second)];
    out.y = faces[Math.max(first, second) + 1];
    return false;
  }

  @Override
  public double sweep(
      Shape solid,
      Shape other,
      double offsetX,
      double offsetY,
      double moveX,
      double moveY,
      double depth) {
    double margin = other.radius - depth;
    double enter = 0;
    double leave = 1;
    for (int face = 0; face < end; face += STRIDE) {
      double gap = gap(face, other, offsetX, offsetY) - margin;
      double closing = -(moveX * faces[face] + moveY * faces[face + 1]);
      if (closing > 0) {
        enter = Math.max(enter, gap / closing);
      } else if (gap >= 0) {
        return Geometry.MISS;
      } else if (closing < 0) {
        leave = Math.min(leave, gap / closing);
      }
    }
    if (enter >= leave) {
      return Geometry.MISS;
    }
    if (margin <= 0 || isSharp(other)) {
      return enter;
    }
    int inside = outermost(other, offsetX, offsetY, -1);
    return gap(inside, other, offsetX, offsetY) <= 0
        ? 0
        : sweepRound(other, offsetX, offsetY, moveX, moveY, margin);
  }

  /** Each face, grown by a radius, is a rounded box in its own frame. */
  private double sweepRound(
      Shape other, double offsetX, double offsetY, double moveX, double moveY, double radius) {
    double first = Geometry.MISS;
    for (int face = 0; face < end; face += STRIDE) {
      double from = end(face, other, -1);
      double to = end(face, other, 1);
      double time =
          Geometry.sweep(
              along(face, offsetX, offsetY) - (from + to) / 2,
              gap(face, other, offsetX, offsetY),
              along(face, moveX, moveY),
              moveX * faces[face] + moveY * faces[face + 1],
              (to - from) / 2,
              0,
              radius);
      first = Math.min(first, time);
    }
    return first;
  }

  @Override
  public double remainingFace(
      Shape solid,
      Shape other,
      double offsetX,
      double offsetY,
      double normalX,
      double normalY,
      double slideX,
      double slideY) {
    for (int face = 0; face < end; face += STRIDE) {
      if (faces[face] == normalX && faces[face + 1] == normalY) {
        double way = Math.signum(along(face, slideX, slideY));
        return way * (end(face, other, way) - along(face, offsetX, offsetY));
      }
    }
    return 0;
  }

  private static boolean isSharp(Shape other) {
    return other.radius < Tolerance.TOUCH;
  }

  private void takeNormal(int face, Manifold out) {
    out.normalX = faces[face];
    out.normalY = faces[face + 1];
  }

  /** The face that a point is furthest outside, or least inside, leaving one out. */
  private int outermost(Shape other, double x, double y, int apartFrom) {
    int best = 0;
    double widest = Double.NEGATIVE_INFINITY;
    for (int face = 0; face < end; face += STRIDE) {
      double gap = gap(face, other, x, y);
      if (face != apartFrom && gap > widest) {
        widest = gap;
        best = face;
      }
    }
    return best;
  }

  /** How far a point is outside a face that has grown by the other's core. */
  private double gap(int face, Shape other, double x, double y) {
    double grown = Math.abs(faces[face]) * other.coreX + Math.abs(faces[face + 1]) * other.coreY;
    return x * faces[face] + y * faces[face + 1] - (faces[face + 2] + grown);
  }

  private double along(int face, double x, double y) {
    return y * faces[face] - x * faces[face + 1];
  }

  /** One end of a grown face. An upright face gets longer, and a slanted one is shifted. */
  private double end(int face, Shape other, double way) {
    double byX = Math.abs(faces[face + 1]) * other.coreX;
    double byY = Math.abs(faces[face]) * other.coreY;
    double slant = faces[face + 5];
    return faces[face + (way < 0 ? 3 : 4)] + (slant == 0 ? way * (byX + byY) : slant * (byY - byX));
  }
}
