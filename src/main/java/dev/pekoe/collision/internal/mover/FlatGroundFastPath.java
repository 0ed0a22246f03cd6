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
  private final Aabb area = new Aabb();
  private final Aabb tile = new Aabb();
  private final Aabb room = new Aabb();

  /** The row of tiles that the body is on. */
  private final Aabb floor = new Aabb();

  private boolean onFloor;

  /** One for another world. Only an instance can make one, so a game with no tiles has none. */
  FlatGroundFastPath another() {
    return new FlatGroundFastPath();
  }

  /** Marks with {@link BodyPool#FAST_PATH} each row of a table that it has dealt with. */
  void run(ResponseContext context, Table table) {
    // Later steps need the whole path of these.
    if (table.has(Fast.class) || table.has(Bounce.class) || table.has(Solid.class)) {
      return;
    }
    Bounds bounds = table.has(Confined.class) ? context.nearby.bounds : null;
    double far = Double.POSITIVE_INFINITY;
    room.setSwept(-far, -far, far, far, 0, 0);
    if (bounds != null) {
      room.setSwept(bounds.left(), bounds.top(), bounds.right(), bounds.bottom(), 0, 0);
    }
    BodyPool bodies = context.bodies;
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    SlideColumns slide = SlideColumns.of(table);
    FootingColumns footing = table.has(Footing.class) ? FootingColumns.of(table) : null;
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      double stepX = velocity.dx[row] * bodies.dt;
      double stepY = velocity.dy[row] * bodies.dt;
      if (bodies.is(index, BodyPool.DYNAMIC)
          && !bodies.isLoaded(index)
          && canSkipSweep(context, index, position.x[row], position.y[row], stepX, stepY)) {
        bodies.markFastPath(index);
        if (onFloor) {
          position.y[row] = floor.top - bodies.shapes.halfHeight(index);
          velocity.dy[row] = 0;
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
    }
  }

  private boolean canSkipSweep(
      ResponseContext context, int index, double x, double y, double stepX, double stepY) {
    ShapeStore shapes = context.bodies.shapes;
    double halfWidth = shapes.halfWidth(index);
    double halfHeight = shapes.halfHeight(index);
    area.setSwept(
        x - stepX, y - stepY, x, y, halfWidth + NearbySolids.NEAR, halfHeight + NearbySolids.NEAR);
    if (!room.contains(area) || halfWidth < NearbySolids.NEAR || halfHeight < NearbySolids.NEAR) {
      return false;
    }
    near.clear();
    context.solids.find(index, area, near);
    onFloor = false;
    for (int i = 0; i < near.size(); i++) {
      PlacedShape solid = near.get(i);
      tile.setSwept(
          solid.endX, solid.endY, solid.endX, solid.endY, solid.halfWidth(), solid.halfHeight());
      if (solid.grid == null
          || (tile.intersects(area) && !joinsFloor(solid, y - stepY + halfHeight))) {
        return false;
      }
    }
    // The flat of its underside has to be on the floor all the way.
    double spare = shapes.radius(index) - 2 * halfWidth;
    return !onFloor
        || (stepY > Tolerance.TOUCH
            && area.left - spare > floor.left
            && area.right + spare < floor.right);
  }

  private boolean joinsFloor(PlacedShape solid, double feet) {
    if (solid.radius > 0
        || solid.isPolygon()
        || Math.abs(tile.top - feet) > Tolerance.ROUNDING
        || (onFloor && Math.abs(tile.left - floor.right) > Tolerance.ROUNDING)) {
      return false;
    }
    floor.left = onFloor ? floor.left : tile.left;
    floor.right = tile.right;
    floor.top = tile.top;
    onFloor = true;
    return true;
  }
}
