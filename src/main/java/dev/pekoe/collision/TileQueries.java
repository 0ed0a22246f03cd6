package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link Space} that looks at tiles. To a query, a one-way tile is its whole box, as a
 * one-way entity is. Only a world with tiles has one of these, so other games carry none of it.
 */
final class TileQueries {
  /** A ray is followed in pieces this many cells long. */
  private static final int CELLS_PER_PIECE = 2;

  /**
   * The share of the ray at which {@link #ray} hit, or the distance that {@link #nearest} found.
   */
  double score;

  private final List<Body> near = new ArrayList<>();
  private final Area area = new Area();
  private final Body probe = new Body();
  private final Body plain = new Body();
  private final Contact contact = new Contact();
  private double fromX;
  private double fromY;
  private double rayX;
  private double rayY;

  /** A tile, with a one-way one as a plain box. */
  Body filled(Body tile) {
    if (!tile.isOneWay()) {
      return tile;
    }
    plain.coreX = tile.coreX;
    plain.coreY = tile.coreY;
    plain.radius = tile.radius;
    return plain;
  }

  /** The tiles that overlap a shape, in a list that the next query uses again. */
  List<Body> overlapping(
      TileBodies grid, double x, double y, double coreX, double coreY, double radius) {
    shape(coreX, coreY, radius);
    gather(grid, x, y, x, y, coreX + radius, coreY + radius);
    Body onJoin = coreX + coreY + radius == 0 ? joinAt(x, y) : null;
    for (int i = near.size() - 1; i >= 0; i--) {
      if (depth(near.get(i), x, y) <= 0 && !near.get(i).equals(onJoin)) {
        near.remove(i);
      }
    }
    return near;
  }

  /** The tiles of all grids on some layers that overlap a box, each cell once. */
  List<TileContact> inBox(
      World world,
      List<TileBodies> grids,
      double x,
      double y,
      double halfX,
      double halfY,
      int mask) {
    List<TileContact> tiles = new ArrayList<>();
    for (TileBodies grid : grids) {
      if (grid.isOn(world, mask)) {
        Body last = null;
        for (Body tile : overlapping(grid, x, y, halfX, halfY, 0)) {
          depth(tile, x, y);
          // The shapes of one cell come together.
          if (last == null || last.column != tile.column || last.row != tile.row) {
            tiles.add(describe(grid.entity, tile, contact));
          }
          last = tile;
        }
      }
    }
    return tiles;
  }

  /** Adding 0 turns -0 into 0, which a record would hold unequal. */
  static TileContact describe(Entity grid, Body tile, Contact contact) {
    return new TileContact(grid, tile.column, tile.row, contact.normalX + 0, contact.normalY + 0);
  }

  /** Returns whether any tile is at most a distance away, and puts the least in the score. */
  boolean nearest(TileBodies grid, double x, double y, double within) {
    // A circle, unlike a point, is given its true distance from a corner.
    shape(0, 0, 1);
    score = Double.POSITIVE_INFINITY;
    double reach = grid.cellSize() / 2;
    do {
      reach = Math.min(2 * reach, within);
      gather(grid, x, y, x, y, reach, reach);
      for (int i = 0; i < near.size(); i++) {
        score = Math.min(score, Math.max(0, 1 - depth(near.get(i), x, y)));
      }
    } while (reach < Math.min(score, within) && !area.contains(grid.whole()));
    return score <= within && Double.isFinite(score);
  }

  /** The first tile on a line, or null. */
  @Nullable TileContact ray(TileBodies grid, double x, double y, double dx, double dy) {
    fromX = x;
    fromY = y;
    rayX = dx;
    rayY = dy;
    List<Body> around = overlapping(grid, x, y, 0, 0, 0);
    score = around.isEmpty() ? 1 : 0;
    Body hit = around.isEmpty() ? follow(grid) : around.get(0);
    if (hit == null) {
      return null;
    }
    depth(hit, x + dx * score, y + dy * score);
    if (score > 0) {
      faceOutwards(grid);
    }
    return describe(grid.entity, hit, contact);
  }

  private @Nullable Body follow(TileBodies grid) {
    Area whole = grid.whole();
    double halfX = (whole.right - whole.left) / 2 + 1;
    double halfY = (whole.bottom - whole.top) / 2 + 1;
    double offsetX = fromX - (whole.left + whole.right) / 2;
    double offsetY = fromY - (whole.top + whole.bottom) / 2;
    double start = Geometry.sweep(offsetX, offsetY, rayX, rayY, halfX, halfY, 0);
    double length = Maths.length(rayX, rayY);
    double piece = Math.min(1, CELLS_PER_PIECE * grid.cellSize() / length);
    double end = start + 2 * (halfX + halfY) / length;
    Body hit = null;
    for (int done = 0; length > 0 && start + done * piece < Math.min(score, end); done++) {
      gatherAlong(grid, start + done * piece, start + (done + 1) * piece);
      for (int i = 0; i < near.size(); i++) {
        double time = enters(near.get(i), 0);
        time = time <= 1 ? time : entersJoin(near.get(i));
        if (time < score) {
          score = time;
          hit = near.get(i);
        }
      }
    }
    return hit;
  }

  /** When the ray first runs between this tile, on one side of it, and another on the other. */
  private double entersJoin(Body tile) {
    double first = Geometry.MISS;
    double own = enters(tile, Body.HAIR);
    for (int i = 0; own <= 1 && i < near.size(); i++) {
      double both = Math.max(own, enters(near.get(i), -Body.HAIR));
      if (both < leaves(tile, Body.HAIR) && both < leaves(near.get(i), -Body.HAIR)) {
        first = Math.min(first, both);
      }
    }
    return first;
  }

  /** A ray can hit a corner that other tiles hide. One just beside it meets a face that is open. */
  private void faceOutwards(TileBodies grid) {
    gatherAlong(grid, score, score);
    double closest = Geometry.MISS;
    for (int side = -1; side <= 1; side += 2) {
      double aside = side * Body.HAIR;
      Body first = null;
      double time = Geometry.MISS;
      for (int i = 0; i < near.size(); i++) {
        if (enters(near.get(i), aside) < time) {
          first = near.get(i);
          time = enters(first, aside);
        }
      }
      if (first != null && Math.abs(time - score) < closest) {
        closest = Math.abs(time - score);
        depth(first, startX(aside) + rayX * time, startY(aside) + rayY * time);
      }
    }
  }

  private double enters(Body tile, double aside) {
    return filled(tile)
        .sweep(probe, startX(aside) - tile.endX, startY(aside) - tile.endY, rayX, rayY, 0);
  }

  private double leaves(Body tile, double aside) {
    double offsetX = startX(aside) + rayX - tile.endX;
    return 1
        - filled(tile).sweep(probe, offsetX, startY(aside) + rayY - tile.endY, -rayX, -rayY, 0);
  }

  private double startX(double aside) {
    return fromX - rayY * aside / Maths.length(rayX, rayY);
  }

  private double startY(double aside) {
    return fromY + rayX * aside / Maths.length(rayX, rayY);
  }

  /** If a point is in no tile but has tiles on every side, one of those. */
  private @Nullable Body joinAt(double x, double y) {
    Body last = null;
    for (int quarter = 0; quarter < 4; quarter++) {
      // Unequal, so that these do not lie on a diagonal join.
      double atX = x + ((quarter & 1) == 0 ? Body.SLACK : -Body.SLACK);
      double atY = y + ((quarter & 2) == 0 ? Body.SLACK : -Body.SLACK) * 0.9;
      last = null;
      for (int i = 0; i < near.size(); i++) {
        if (depth(near.get(i), x, y) > 0) {
          return null;
        }
        last = depth(near.get(i), atX, atY) > 0 ? near.get(i) : last;
      }
      if (last == null) {
        return null;
      }
    }
    return last;
  }

  private double depth(Body tile, double x, double y) {
    filled(tile).separate(probe, x - tile.endX, y - tile.endY, contact);
    return contact.depth;
  }

  private void shape(double coreX, double coreY, double radius) {
    probe.coreX = coreX;
    probe.coreY = coreY;
    probe.radius = radius;
  }

  private void gatherAlong(TileBodies grid, double from, double to) {
    gather(
        grid, fromX + rayX * from, fromY + rayY * from, fromX + rayX * to, fromY + rayY * to, 0, 0);
  }

  private void gather(
      TileBodies grid, double x, double y, double toX, double toY, double reachX, double reachY) {
    near.clear();
    grid.find(area.span(x, y, toX, toY, reachX + Body.INSIDE, reachY + Body.INSIDE), near);
  }
}
