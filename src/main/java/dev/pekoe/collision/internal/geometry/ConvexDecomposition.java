package dev.pekoe.collision.internal.geometry;

import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Splits an outline into convex parts. It clips ears, which are triangles at a corner with nothing
 * inside, and joins each to the earlier parts beside it while the result stays convex.
 */
public final class ConvexDecomposition {
  public static final int MAX_CORNERS = 2000;

  /** A corner that turns by less than this angle is on a straight edge. */
  private static final double STRAIGHT = 1e-9;

  private final double[] points;

  /**
   * The corners that are left, as places in the points, in the order that gives a positive area.
   */
  private final List<Integer> ring = new ArrayList<>();

  private final List<List<Integer>> parts = new ArrayList<>();

  private ConvexDecomposition(double[] points) {
    this.points = points;
  }

  /**
   * The parts of an outline, which is an x and a y for each corner, either way round. Each part has
   * a positive area. Throws if the outline has no area or crosses itself.
   */
  public static List<double[]> of(double[] points) {
    if (points.length < 6 || points.length > 2 * MAX_CORNERS) {
      throw new IllegalArgumentException(
          "A polygon needs from 3 corners to " + MAX_CORNERS + ", but has " + points.length / 2);
    }
    return new ConvexDecomposition(points).split();
  }

  private List<double[]> split() {
    double area = 0;
    for (int at = 0; at < points.length; at += 2) {
      ring.add(at);
      area += at < 4 ? 0 : cross(0, at - 2, at);
    }
    if (area < 0) {
      Collections.reverse(ring);
    }
    dropStraightCorners(ring);
    requireSimple();
    if (ring.size() < 3 || Math.abs(area) < Tolerance.ROUNDING) {
      throw new IllegalArgumentException("A polygon with no area is not supported");
    }
    for (int i = 0, tried = 0; !isConvex(ring); i = i + 1 < ring.size() ? i + 1 : 0) {
      if (isEar(i)) {
        addPart(new ArrayList<>(List.of(at(ring, i - 1), at(ring, i), at(ring, i + 1))));
        ring.remove(i);
        dropStraightCorners(ring);
        tried = 0;
      } else if (++tried > ring.size()) {
        throw crossing();
      }
    }
    addPart(ring);
    List<double[]> result = new ArrayList<>();
    for (List<Integer> part : parts) {
      dropStraightCorners(part);
      double[] corners = new double[2 * part.size()];
      for (int i = 0; i < part.size(); i++) {
        corners[2 * i] = points[part.get(i)];
        corners[2 * i + 1] = points[part.get(i) + 1];
      }
      if (part.size() > 2) {
        result.add(corners);
      }
    }
    return result;
  }

  private void requireSimple() {
    for (int i = 0; i < ring.size(); i++) {
      int a = at(ring, i);
      int b = at(ring, i + 1);
      for (int j = i + 2; j < ring.size(); j++) {
        int c = at(ring, j);
        int d = at(ring, j + 1);
        if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) {
          throw crossing();
        }
      }
    }
  }

  private static IllegalArgumentException crossing() {
    return new IllegalArgumentException("A polygon that crosses itself is not supported");
  }

  private boolean isEar(int i) {
    int a = at(ring, i - 1);
    int b = at(ring, i);
    int c = at(ring, i + 1);
    boolean empty = side(a, b, c) > 0;
    for (int j = 0; empty && j < ring.size(); j++) {
      int other = ring.get(j);
      empty =
          side(c, a, other) < 0
              || side(a, b, other) < 0
              || side(b, c, other) < 0
              || isSame(other, a)
              || isSame(other, b)
              || isSame(other, c);
    }
    return empty;
  }

  private void addPart(List<Integer> part) {
    List<Integer> grown = part;
    for (int i = parts.size() - 1; i >= 0; i--) {
      List<Integer> joined = join(grown, parts.get(i));
      if (!joined.isEmpty() && isConvex(joined)) {
        grown = joined;
        parts.remove(i);
      }
    }
    parts.add(grown);
  }

  /** The outline of two parts that share an edge, or else an empty one. */
  private static List<Integer> join(List<Integer> one, List<Integer> other) {
    List<Integer> joined = new ArrayList<>();
    for (int i = 0; i < one.size() && joined.isEmpty(); i++) {
      int j = other.indexOf(one.get(i));
      if (j >= 0 && at(other, j - 1) == at(one, i + 1)) {
        for (int step = 1; step < one.size(); step++) {
          joined.add(at(one, i + step));
        }
        for (int step = 0; step < other.size() - 1; step++) {
          joined.add(at(other, j + step));
        }
      }
    }
    return joined;
  }

  private boolean isConvex(List<Integer> outline) {
    boolean convex = true;
    for (int i = 0; convex && i < outline.size(); i++) {
      convex = side(at(outline, i - 1), at(outline, i), at(outline, i + 1)) >= 0;
    }
    return convex;
  }

  /** Repeated corners go too. */
  private void dropStraightCorners(List<Integer> outline) {
    for (int i = 0, kept = 0; kept < outline.size() && outline.size() > 2; ) {
      i = i < outline.size() ? i : 0;
      if (side(at(outline, i - 1), at(outline, i), at(outline, i + 1)) == 0) {
        outline.remove(i);
        kept = 0;
      } else {
        i++;
        kept++;
      }
    }
  }

  private static int at(List<Integer> outline, int place) {
    return outline.get(Maths.floorMod(place, outline.size()));
  }

  private boolean isSame(int a, int b) {
    return points[a] == points[b] && points[a + 1] == points[b + 1];
  }

  /** 1 or -1 for the side of a line that a third point is on, and 0 if it is on the line. */
  private int side(int a, int b, int c) {
    double first = Math.abs(points[b] - points[a]) + Math.abs(points[b + 1] - points[a + 1]);
    double second = Math.abs(points[c] - points[b]) + Math.abs(points[c + 1] - points[b + 1]);
    double least = STRAIGHT * (first + second) * (first + second);
    double cross = cross(a, b, c);
    return cross > least ? 1 : cross < -least ? -1 : 0;
  }

  private double cross(int a, int b, int c) {
    return (points[b] - points[a]) * (points[c + 1] - points[a + 1])
        - (points[b + 1] - points[a + 1]) * (points[c] - points[a]);
  }
}
