package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.FootingColumns;
import dev.pekoe.collision.Slide;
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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A fast path for sliders among tiles. On most ticks one is in the open, moves away from what it
 * touched, or goes along a level floor with nothing else near, and then {@link SweptMover} has
 * nothing to work out. {@link FlatImpact} takes plain landings, and anything more is swept. A test
 * holds the two to the same result, but for rounding.
 */
public final class FlatGroundFastPath {
  private final List<PlacedShape> near = new ArrayList<>();
  private final FlatImpact impact = new FlatImpact();
  private final Slide unblocked = new Slide();
  private IntList rest = new IntList();
  private final Aabb area = new Aabb();
  private final Aabb tile = new Aabb();

  /** The area that bodies are confined to. */
  final Aabb room = new Aabb();

  /** The row of tiles that the body is on. */
  private final Aabb floor = new Aabb();

  private boolean onFloor;

  /** Whether the body starts beside a tile, and moves clear of it. */
  private boolean leavesTile;

  /** The body that is being tested: where its step ends, that step, and its size. */
  private double endX;

  private double endY;
  private double stepX;
  private double stepY;
  private double halfWidth;
  private double halfHeight;
  private @Nullable FootingColumns footing;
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
    footing = table.has(Footing.class) ? FootingColumns.of(table) : null;
    SlideColumns slide = SlideColumns.of(table);
    if (table.size() > 0) {
      slide.fill(0, table.size(), unblocked);
    }
    TileCache[] grids = context.solids.tiles.solidGrids();
    boolean wholeCells = grids.length == 1 && grids[0].hasExactCells();
    if (wholeCells) {
      WholeCellFastPath.run(this, context, table, grids[0], rest);
    } else {
      while (rest.size < table.size()) {
        rest.add(rest.size);
      }
    }
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    BodyPool bodies = context.bodies;
    int kept = 0;
    for (int i = 0; i < rest.size; i++) {
      int row = rest.values[i];
      int index = table.index(row);
      if (!bodies.isUnread(index) || !isNearOnlyTiles(context, table, row)) {
        rest.values[kept++] = row;
      } else if (canSkipSweep(bodies.shapes, index, grids)) {
        if (onFloor) {
          position.y[row] = floor.top - bodies.shapes.halfHeight(index);
          velocity.dy[row] = 0;
        }
        slide.blockedDown[row] = onFloor;
        stopGround(row);
      } else if (wholeCells && footing == null && impact.move(bodies.at(index), grids[0])) {
        slide.blockedDown[row] = stepY > 0;
        slide.blockedUp[row] = stepY < 0;
      } else {
        rest.values[kept++] = row;
      }
    }
    rest.size = kept;
    footing = null;
    return rest;
  }

  /** Notes that a row that needs no sweep has no ground, or one that stands still. */
  void stopGround(int row) {
    if (footing != null) {
      footing.groundDx[row] = 0;
      footing.groundDy[row] = 0;
    }
  }

  /** Whether a row's step comes near a solid that is not a tile. */
  boolean nearsEntity(ResponseContext context, Table table, int row) {
    read(context.bodies, table.index(row), row);
    near.clear();
    context.solids.findAllButTiles(table.index(row), area, near);
    return !near.isEmpty();
  }

  private void read(BodyPool bodies, int index, int row) {
    PositionColumns position = bodies.columnsOf(index).position;
    VelocityColumns velocity = Objects.requireNonNull(bodies.columnsOf(index).velocity);
    endX = position.x[row];
    endY = position.y[row];
    stepX = velocity.dx[row] * bodies.dt;
    stepY = velocity.dy[row] * bodies.dt;
    halfWidth = bodies.shapes.halfWidth(index);
    halfHeight = bodies.shapes.halfHeight(index);
    area.setSwept(
        endX - stepX,
        endY - stepY,
        endX,
        endY,
        halfWidth + NearbySolids.NEAR,
        halfHeight + NearbySolids.NEAR);
  }

  private boolean isNearOnlyTiles(ResponseContext context, Table table, int row) {
    read(context.bodies, table.index(row), row);
    return room.contains(area)
        && halfWidth >= NearbySolids.NEAR
        && halfHeight >= NearbySolids.NEAR
        && !(context.solids.anyEntities() && nearsEntity(context, table, row));
  }

  private boolean canSkipSweep(ShapeStore shapes, int index, TileCache[] grids) {
    onFloor = false;
    leavesTile = false;
    for (TileCache grid : grids) {
      if (grid.stops(index, shapes.layers(index), shapes.mask(index)) && !hasOnlyFloor(grid)) {
        return false;
      }
    }
    // The flat of its underside has to be on the floor all the way.
    double spare = shapes.radius(index) - 2 * halfWidth;
    return !onFloor
        || (!leavesTile && area.left - spare > floor.left && area.right + spare < floor.right);
  }

  /** Whether each of a grid's tiles in the area is being left, or is part of one level floor. */
  private boolean hasOnlyFloor(TileCache grid) {
    if (!grid.select(area)) {
      return true;
    }
    CellKinds kinds = grid.kinds();
    for (int row = grid.top, bottom = grid.bottom; row <= bottom; row++) {
      for (int column = grid.left, right = grid.right; column <= right; column++) {
        int kind = kinds.at(column, row);
        if (kind == CellKinds.FULL) {
          if (grid.cellBounds(column, row, tile).intersects(area) && !acceptTile()) {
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
          && (piece.radius > 0 || piece.isPolygon() || !acceptTile())) {
        return false;
      }
    }
    return true;
  }

  /** Returns false unless the body is leaving {@link #tile}, or the tile continues the floor. */
  private boolean acceptTile() {
    double startX = endX - stepX;
    double startY = endY - stepY;
    double gapBelow = tile.top - (startY + halfHeight);
    boolean underFeet = isRounding(gapBelow) && stepY > Tolerance.TOUCH;
    if (!underFeet) {
      leavesTile = true;
      return leaves(gapBelow, -stepY)
          || leaves(startY - halfHeight - tile.bottom, stepY)
          || leaves(tile.left - (startX + halfWidth), -stepX)
          || leaves(startX - halfWidth - tile.right, stepX);
    } else if (onFloor && !isRounding(tile.left - floor.right)) {
      return false;
    }
    floor.left = onFloor ? floor.left : tile.left;
    floor.right = tile.right;
    floor.top = tile.top;
    onFloor = true;
    return true;
  }

  private static boolean leaves(double gap, double stepAway) {
    return gap >= -Tolerance.ROUNDING && stepAway > 2 * NearbySolids.NEAR;
  }

  private static boolean isRounding(double difference) {
    return difference <= Tolerance.ROUNDING && difference >= -Tolerance.ROUNDING;
  }
}
