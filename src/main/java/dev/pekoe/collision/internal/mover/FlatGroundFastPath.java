package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.FootingColumns;
import dev.pekoe.collision.SlideColumns;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.CellKinds;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * A fast path for sliders among tiles. On most ticks one is in the open, or goes along a level
 * floor with nothing else near, and then {@link SweptMover} has nothing to work out. Anything more
 * is left to it. A test holds the two to the same result, but for rounding.
 */
public final class FlatGroundFastPath {
  private final List<PlacedShape> near = new ArrayList<>();
  private IntList rest = new IntList();
  private final Aabb area = new Aabb();
  private final Aabb tile = new Aabb();
  private final Aabb room = new Aabb();

  /** The row of tiles that the body is on. */
  private final Aabb floor = new Aabb();

  private boolean onFloor;

  /** The y of the body's underside at the start of the tick. */
  private double feet;

  private int releases;

  /** One for another world. Only an instance can make one, so a game with no tiles has none. */
  FlatGroundFastPath another() {
    return new FlatGroundFastPath();
  }

  /** Later steps need the whole path of a body that is fast, bounces or is solid. */
  static boolean suits(Table table) {
    return !table.has(Fast.class) && !table.has(Bounce.class) && !table.has(Solid.class);
  }

  /** Moves the rows of a table that it can, and returns the others. */
  IntList run(ResponseContext context, Table table) {
    if (releases != context.releases) {
      releases = context.releases;
      rest = new IntList();
    }
    rest.size = 0;
    Bounds bounds = table.has(Confined.class) ? context.nearby.bounds : null;
    double far = Double.POSITIVE_INFINITY;
    room.setSwept(-far, -far, far, far, 0, 0);
    if (bounds != null) {
      room.setSwept(bounds.left(), bounds.top(), bounds.right(), bounds.bottom(), 0, 0);
    }
    BodyPool bodies = context.bodies;
    ShapeStore shapes = bodies.shapes;
    double dt = bodies.dt;
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    double[] dxs = VelocityColumns.of(table).dx;
    double[] dys = VelocityColumns.of(table).dy;
    SlideColumns slide = SlideColumns.of(table);
    FootingColumns footing = table.has(Footing.class) ? FootingColumns.of(table) : null;
    SolidFinder solids = context.solids;
    boolean anyEntities = solids.anyEntities();
    TileCache[] grids = solids.tiles.solidGrids();
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      if (!bodies.is(index, BodyPool.DYNAMIC) || bodies.isLoaded(index)) {
        rest.add(row);
        continue;
      }
      double halfWidth = shapes.halfWidth(index);
      double halfHeight = shapes.halfHeight(index);
      double stepY = dys[row] * dt;
      double startY = ys[row] - stepY;
      area.setSwept(
          xs[row] - dxs[row] * dt,
          startY,
          xs[row],
          ys[row],
          halfWidth + NearbySolids.NEAR,
          halfHeight + NearbySolids.NEAR);
      feet = startY + halfHeight;
      onFloor = false;
      boolean simple =
          room.contains(area)
              && halfWidth >= NearbySolids.NEAR
              && halfHeight >= NearbySolids.NEAR
              && !(anyEntities && nearsEntity(solids, index));
      for (int i = 0; simple && i < grids.length; i++) {
        simple =
            !grids[i].stops(index, shapes.layers(index), shapes.mask(index))
                || hasOnlyFloor(grids[i]);
      }
      if (simple && onFloor) {
        // The flat of its underside has to be on the floor all the way.
        double spare = shapes.radius(index) - 2 * halfWidth;
        simple =
            stepY > Tolerance.TOUCH
                && area.left - spare > floor.left
                && area.right + spare < floor.right;
      }
      if (!simple) {
        rest.add(row);
        continue;
      }
      if (onFloor) {
        ys[row] = floor.top - halfHeight;
        dys[row] = 0;
      }
      slide.blockedLeft[row] = false;
      slide.blockedRight[row] = false;
      slide.blockedUp[row] = false;
      slide.blockedDown[row] = onFloor;
      if (footing != null) {
        footing.groundDx[row] = 0;
        footing.groundDy[row] = 0;
      }
    }
    return rest;
  }

  private boolean nearsEntity(SolidFinder solids, int index) {
    near.clear();
    solids.findAllButTiles(index, area, near);
    return !near.isEmpty();
  }

  /** Whether each of a grid's tiles in the area is part of one level floor at the body's feet. */
  private boolean hasOnlyFloor(TileCache grid) {
    if (!grid.select(area)) {
      return true;
    }
    CellKinds kinds = grid.kinds();
    for (int row = grid.top, bottom = grid.bottom; row <= bottom; row++) {
      for (int column = grid.left, right = grid.right; column <= right; column++) {
        int kind = kinds.at(column, row);
        if (kind == CellKinds.FULL) {
          if (grid.cellBounds(column, row, tile).intersects(area) && !joinFloor()) {
            return false;
          }
        } else if (kind == CellKinds.OTHER && !hasOnlyFloor(grid.tilesAt(column, row))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean hasOnlyFloor(PlacedShape[] pieces) {
    for (PlacedShape piece : pieces) {
      if (piece.bounds(tile).intersects(area)
          && (piece.radius > 0 || piece.isPolygon() || !joinFloor())) {
        return false;
      }
    }
    return true;
  }

  /** Adds {@link #tile} to the floor, or returns false if it does not continue it. */
  private boolean joinFloor() {
    if (!isRounding(tile.top - feet) || (onFloor && !isRounding(tile.left - floor.right))) {
      return false;
    }
    floor.left = onFloor ? floor.left : tile.left;
    floor.right = tile.right;
    floor.top = tile.top;
    onFloor = true;
    return true;
  }

  private static boolean isRounding(double difference) {
    return difference <= Tolerance.ROUNDING && difference >= -Tolerance.ROUNDING;
  }
}
