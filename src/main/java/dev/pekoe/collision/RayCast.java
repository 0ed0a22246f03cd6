package dev.pekoe.collision;

import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first shape on a line. It follows the line through each grid in short pieces, and stops
 * at the piece that holds the best hit so far. Abutting solids act as one: see {@link RaySeams}.
 */
final class RayCast {
  private static final int CELLS_PER_PIECE = 4;

  /** Near a corner, the rays to each side hit up to about this far before the ray itself. */
  private static final double CORNER = 100 * Body.HAIR;

  private final ShapeCursor cursor;
  private final OverlapQuery overlap;
  private final RaySeams seams = new RaySeams();
  private final RayHit best = new RayHit();
  private final RayHit[] sides = {new RayHit(), new RayHit()};
  private final Body point = new Body();
  private final Body speck = new Body();
  private final Area area = new Area();
  private final IntList found = new IntList();
  private double fromX;
  private double fromY;
  private double dx;
  private double dy;
  private double length;

  /** Covers the side rays, and the rounding of a place on this ray. */
  private double margin;

  RayCast(ShapeCursor cursor, OverlapQuery overlap) {
    this.cursor = cursor;
    this.overlap = overlap;
    speck.coreX = Body.SLACK;
    speck.coreY = Body.SLACK;
  }

  /** Returns the index of the entity and fills the contact, or returns -1. */
  int cast(double x, double y, double toX, double toY, int mask, Contact out) {
    fromX = x;
    fromY = y;
    dx = toX - x;
    dy = toY - y;
    length = Maths.length(dx, dy);
    margin = Body.INSIDE + Geometry.rounding(Math.abs(x) + Math.abs(y) + length);
    best.clear();
    cursor.begin(mask);
    if (length == 0) {
      findAtPoint();
    } else {
      seams.begin(Body.HAIR / length, CORNER / length);
      while (cursor.nextGrid()) {
        followGrid();
      }
      RayHit seam = seams.first;
      if (seam.index >= 0 && (best.index < 0 || seam.time + CORNER / length < best.time)) {
        best.set(seam.time, seam.index, seam.tile);
      }
    }
    if (best.index >= 0) {
      describe(mask, out);
    }
    return best.index;
  }

  private void findAtPoint() {
    found.size = 0;
    overlap.find(fromX, fromY, 0, 0, 0, found);
    for (int i = 0; i < overlap.tiles.size(); i++) {
      best.offer(0, overlap.tiles.get(i).index, overlap.tiles.get(i));
    }
    for (int i = 0; i < found.size; i++) {
      best.offer(0, found.values[i], null);
    }
  }

  private void followGrid() {
    Area bounds = cursor.bounds;
    double halfX = (bounds.right - bounds.left) / 2;
    double halfY = (bounds.bottom - bounds.top) / 2;
    double pad = margin + Geometry.rounding(halfX + halfY);
    double offsetX = fromX - bounds.left - halfX;
    double offsetY = fromY - bounds.top - halfY;
    double start = Geometry.sweep(offsetX, offsetY, dx, dy, halfX + pad, halfY + pad, 0);
    if (start > 1) {
      return;
    }
    double end =
        1 - Geometry.sweep(offsetX + dx, offsetY + dy, -dx, -dy, halfX + pad, halfY + pad, 0);
    double share = Math.max(0, end - start);
    double cells = share * (Math.abs(dx) / cursor.cellWidth + Math.abs(dy) / cursor.cellHeight);
    double pieces = Math.floor(cells / CELLS_PER_PIECE) + 1;
    // With more pieces than shapes, one search along the whole line is cheaper.
    pieces = pieces > cursor.shapeCount ? 1 : pieces;
    double from = start;
    for (double piece = 1; piece <= pieces && from <= latestUsefulTime(); piece++) {
      double to = start + share * (piece / pieces);
      findAlong(from, to);
      for (Body shape = cursor.next(); shape != null; shape = cursor.next()) {
        if (sweep(shape, speck, 0) <= Math.min(1, latestUsefulTime())) {
          test(shape);
        }
      }
      from = to;
    }
  }

  private double latestUsefulTime() {
    return Math.min(best.time, seams.first.time + CORNER / length);
  }

  private void findAlong(double from, double to) {
    cursor.find(
        area.span(
            fromX + dx * from,
            fromY + dy * from,
            fromX + dx * to,
            fromY + dy * to,
            margin,
            margin));
  }

  private void test(Body shape) {
    best.offer(sweep(shape, point, 0), shape.index, tileOf(shape));
    boolean joinsSolids = cursor.joinsSolids(shape);
    for (int side = 0; side < 2 && (joinsSolids || shape.grid != null); side++) {
      double aside = aside(side);
      double enters = sweep(shape, point, aside);
      if (enters <= 1) {
        double endX = offsetX(shape, aside) + dx;
        double exits = 1 - shape.sweep(point, endX, offsetY(shape, aside) + dy, -dx, -dy, 0);
        seams.add(side, shape, joinsSolids, enters, exits);
      }
    }
  }

  private void describe(int mask, Contact out) {
    out.time = best.time;
    out.x = fromX + dx * best.time;
    out.y = fromY + dy * best.time;
    Body shape = shapeOf(best);
    shape.separate(point, out.x - shape.endX, out.y - shape.endY, out);
    boolean joinsSolids = cursor.joinsSolids(shape);
    if (best.time > 0 && shape.radius == 0 && (joinsSolids || shape.grid != null)) {
      turnToOpenFace(mask, joinsSolids, out);
    }
    out.tile = null;
    if (best.tile != null) {
      out.tile = TileBodies.describe(best.tile, out);
      out.depth = 0;
    }
  }

  /** A ray can hit a corner that other shapes hide. The rays beside it meet faces that are open. */
  private void turnToOpenFace(int mask, boolean joinsSolids, Contact out) {
    sides[0].clear();
    sides[1].clear();
    int touched = 0;
    cursor.begin(mask);
    while (cursor.nextGrid()) {
      findAlong(best.time, best.time);
      for (Body shape = cursor.next(); shape != null; shape = cursor.next()) {
        if (shape.sweep(speck, out.x - shape.endX, out.y - shape.endY, 0, 0, 0) == 0
            && (shape.index == best.index || (joinsSolids && cursor.joinsSolids(shape)))) {
          touched++;
          sides[0].offer(sweep(shape, point, aside(0)), shape.index, tileOf(shape));
          sides[1].offer(sweep(shape, point, aside(1)), shape.index, tileOf(shape));
        }
      }
    }
    int side = Math.abs(sides[0].time - best.time) <= Math.abs(sides[1].time - best.time) ? 0 : 1;
    RayHit open = sides[side];
    if (touched > 1 && open.index >= 0) {
      Body shape = shapeOf(open);
      double offsetX = offsetX(shape, aside(side)) + dx * open.time;
      shape.separate(point, offsetX, offsetY(shape, aside(side)) + dy * open.time, out);
      if (!best.isOnShapeOf(sides[1 - side])) {
        best.set(best.time, open.index, open.tile);
      }
    }
  }

  private Body shapeOf(RayHit hit) {
    return hit.tile != null ? hit.tile : cursor.shapeOf(hit.index);
  }

  private static @Nullable Body tileOf(Body shape) {
    return shape.grid == null ? null : shape;
  }

  /** How far the ray on a side is from this one, as a share of the length. */
  private double aside(int side) {
    return (side == 0 ? -Body.HAIR : Body.HAIR) / length;
  }

  private double sweep(Body shape, Body probe, double aside) {
    return shape.sweep(probe, offsetX(shape, aside), offsetY(shape, aside), dx, dy, 0);
  }

  private double offsetX(Body shape, double aside) {
    return fromX - shape.endX - dy * aside;
  }

  private double offsetY(Body shape, double aside) {
    return fromY - shape.endY + dx * aside;
  }
}
