package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first shape on a line. It follows the line through each grid in short pieces, and stops
 * at the piece that holds the best hit so far. Abutting solids act as one: see {@link RaySeams}.
 */
public final class RayCast implements TreeSearch.Target {
  private static final int CELLS_PER_PIECE = 4;

  /** Near a corner, the rays to each side hit up to about this far before the ray itself. */
  private static final double CORNER = 100 * Tolerance.TOUCH;

  /** The point, normal and depth of the last hit, and the share of the ray at which it was. */
  public final Manifold hit = new Manifold();

  public double time;
  public @Nullable TileContact tile;

  private final ShapeCursor cursor;
  private final OverlapQuery overlap;
  private final RaySeams seams = new RaySeams();
  private final RayHit best = new RayHit();
  private final RayHit[] sides = {new RayHit(), new RayHit()};
  private final Shape point = new Shape();
  private final Shape speck = new Shape();
  private final Aabb area = new Aabb();
  private final IntList found = new IntList();
  private double fromX;
  private double fromY;
  private double dx;
  private double dy;
  private double length;

  /** Covers the side rays, and the rounding of a place on this ray. */
  private double margin;

  public RayCast(ShapeCursor cursor, OverlapQuery overlap) {
    this.cursor = cursor;
    this.overlap = overlap;
    speck.setSize(Tolerance.SLOP, Tolerance.SLOP, 0);
  }

  /** Returns the index of the entity that is hit, or -1. */
  public int cast(double x, double y, double toX, double toY, int mask) {
    fromX = x;
    fromY = y;
    dx = toX - x;
    dy = toY - y;
    length = Maths.length(dx, dy);
    margin = Tolerance.INSIDE + Tolerance.roundingAt(Math.abs(x) + Math.abs(y) + length);
    best.clear();
    cursor.begin(mask);
    if (length == 0) {
      findAtPoint();
    } else {
      seams.begin(Tolerance.TOUCH / length, CORNER / length);
      while (cursor.nextGrid()) {
        followGrid();
      }
      RayHit seam = seams.first;
      if (seam.index >= 0 && (best.index < 0 || seam.time + CORNER / length < best.time)) {
        best.set(seam.time, seam.index, seam.tile);
      }
    }
    if (best.index >= 0) {
      describe(mask);
    }
    return best.index;
  }

  private void findAtPoint() {
    found.size = 0;
    overlap.find(fromX, fromY, 0, 0, 0, found);
    for (int i = 0; i < overlap.tiles.size(); i++) {
      best.offer(0, overlap.tiles.get(i).index, overlap.tiles.get(i));
    }
    for (int i = 0; i < overlap.turned.size(); i++) {
      best.offer(0, overlap.turned.get(i).index, overlap.turned.get(i));
    }
    for (int i = 0; i < found.size; i++) {
      best.offer(0, found.values[i], null);
    }
  }

  private void followGrid() {
    double start = distanceTo(cursor.bounds);
    if (start > 1) {
      return;
    }
    double end = 1 - entry(cursor.bounds, -1);
    double share = Math.max(0, end - start);
    double cells = share * (Math.abs(dx) / cursor.cellWidth + Math.abs(dy) / cursor.cellHeight);
    double pieces = Math.floor(cells / CELLS_PER_PIECE) + 1;
    // With more pieces than shapes, one search along the whole line is cheaper.
    pieces = pieces > cursor.shapeCount ? 1 : pieces;
    double from = start;
    for (double piece = 1; piece <= pieces && from <= latestUsefulTime(); piece++) {
      double to = start + share * (piece / pieces);
      boolean complete = cursor.find(areaAlong(from, to), this);
      for (PlacedShape shape = cursor.next(); shape != null; shape = cursor.next()) {
        if (sweep(shape, speck, 0) <= maxDistance()) {
          test(shape);
        }
      }
      if (complete) {
        return;
      }
      from = to;
    }
  }

  @Override
  public double distanceTo(Aabb box) {
    return entry(box, 1);
  }

  @Override
  public double maxDistance() {
    return Math.min(1, latestUsefulTime());
  }

  /** The share of the ray after which it reaches a box, from its start (1) or its end (-1). */
  private double entry(Aabb box, int direction) {
    double halfX = (box.right - box.left) / 2;
    double halfY = (box.bottom - box.top) / 2;
    double pad = margin + Tolerance.roundingAt(halfX + halfY);
    double offsetX = fromX - box.left - halfX + (direction < 0 ? dx : 0);
    double offsetY = fromY - box.top - halfY + (direction < 0 ? dy : 0);
    return Geometry.sweep(
        offsetX, offsetY, direction * dx, direction * dy, halfX + pad, halfY + pad, 0);
  }

  private double latestUsefulTime() {
    return Math.min(best.time, seams.first.time + CORNER / length);
  }

  private Aabb areaAlong(double from, double to) {
    return area.setSwept(
        fromX + dx * from, fromY + dy * from, fromX + dx * to, fromY + dy * to, margin, margin);
  }

  private void test(PlacedShape shape) {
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

  private void describe(int mask) {
    time = best.time;
    hit.x = fromX + dx * best.time;
    hit.y = fromY + dy * best.time;
    PlacedShape shape = shapeOf(best);
    shape.separate(point, hit.x - shape.endX, hit.y - shape.endY, hit);
    boolean joinsSolids = cursor.joinsSolids(shape);
    if (best.time > 0 && shape.radius == 0 && (joinsSolids || shape.grid != null)) {
      turnToOpenFace(mask, joinsSolids);
    }
    tile = null;
    if (best.tile != null && best.tile.grid != null) {
      tile = TileCache.describe(best.tile, hit);
      hit.depth = 0;
    }
  }

  /** A ray can hit a corner that other shapes hide. The rays beside it meet faces that are open. */
  private void turnToOpenFace(int mask, boolean joinsSolids) {
    sides[0].clear();
    sides[1].clear();
    int touched = 0;
    cursor.begin(mask);
    while (cursor.nextGrid()) {
      cursor.find(areaAlong(best.time, best.time));
      for (PlacedShape shape = cursor.next(); shape != null; shape = cursor.next()) {
        if (shape.sweep(speck, hit.x - shape.endX, hit.y - shape.endY, 0, 0, 0) == 0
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
      PlacedShape shape = shapeOf(open);
      double offsetX = offsetX(shape, aside(side)) + dx * open.time;
      shape.separate(point, offsetX, offsetY(shape, aside(side)) + dy * open.time, hit);
      if (!best.isOnShapeOf(sides[1 - side])) {
        best.set(best.time, open.index, open.tile);
      }
    }
  }

  private PlacedShape shapeOf(RayHit hit) {
    return hit.tile != null ? hit.tile : cursor.shapeOf(hit.index);
  }

  private static @Nullable PlacedShape tileOf(PlacedShape shape) {
    return shape.isKept() ? shape : null;
  }

  /** How far the ray on a side is from this one, as a share of the length. */
  private double aside(int side) {
    return (side == 0 ? -Tolerance.TOUCH : Tolerance.TOUCH) / length;
  }

  private double sweep(PlacedShape shape, Shape probe, double aside) {
    return shape.sweep(probe, offsetX(shape, aside), offsetY(shape, aside), dx, dy, 0);
  }

  private double offsetX(PlacedShape shape, double aside) {
    return fromX - shape.endX - dy * aside;
  }

  private double offsetY(PlacedShape shape, double aside) {
    return fromY - shape.endY + dx * aside;
  }
}
