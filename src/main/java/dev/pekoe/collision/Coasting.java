package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * A short cut for sliders among tiles. On most ticks one is in the open, or goes along a level
 * floor with nothing else near, and then {@link Traveller} has nothing to work out. Anything more
 * is left to it.
 */
final class Coasting {
  private final List<Body> near = new ArrayList<>();
  private final Area area = new Area();
  private final Area tile = new Area();
  private final Area room = new Area();

  /** The row of tiles that the body is on. */
  private final Area floor = new Area();

  private boolean onFloor;

  /** Marks with {@link Bodies#COASTED} each row of a table that it has dealt with. */
  void run(Responder responder, Table table) {
    // Later steps need the whole path of these.
    if (table.has(Fast.class) || table.has(Bounce.class) || table.has(Solid.class)) {
      return;
    }
    Bounds bounds = table.has(Confined.class) ? responder.around.bounds : null;
    double far = Double.POSITIVE_INFINITY;
    room.span(-far, -far, far, far, 0, 0);
    if (bounds != null) {
      room.span(bounds.left(), bounds.top(), bounds.right(), bounds.bottom(), 0, 0);
    }
    Bodies bodies = responder.bodies;
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    SlideColumns slide = SlideColumns.of(table);
    FootingColumns footing = table.has(Footing.class) ? FootingColumns.of(table) : null;
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      double stepX = velocity.dx[row] * bodies.dt;
      double stepY = velocity.dy[row] * bodies.dt;
      if (bodies.is(index, Bodies.MOVED)
          && !bodies.isLoaded(index)
          && coasts(responder, index, position.x[row], position.y[row], stepX, stepY)) {
        bodies.markCoasted(index);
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

  private boolean coasts(
      Responder responder, int index, double x, double y, double stepX, double stepY) {
    Shapes shapes = responder.bodies.shapes;
    double halfWidth = shapes.halfWidth(index);
    double halfHeight = shapes.halfHeight(index);
    area.span(
        x - stepX, y - stepY, x, y, halfWidth + Surroundings.NEAR, halfHeight + Surroundings.NEAR);
    if (!room.contains(area) || halfWidth < Surroundings.NEAR || halfHeight < Surroundings.NEAR) {
      return false;
    }
    near.clear();
    responder.solids.find(index, area, near);
    onFloor = false;
    for (int i = 0; i < near.size(); i++) {
      Body solid = near.get(i);
      tile.span(
          solid.endX, solid.endY, solid.endX, solid.endY, solid.halfWidth(), solid.halfHeight());
      if (solid.grid == null || (tile.meets(area) && !joinsFloor(solid, y - stepY + halfHeight))) {
        return false;
      }
    }
    // The flat of its underside has to be on the floor all the way.
    double spare = shapes.radius(index) - 2 * halfWidth;
    return !onFloor
        || (stepY > Body.HAIR
            && area.left - spare > floor.left
            && area.right + spare < floor.right);
  }

  private boolean joinsFloor(Body solid, double feet) {
    if (solid.radius > 0
        || solid.isPolygon()
        || Math.abs(tile.top - feet) > Touches.ROUNDING
        || (onFloor && Math.abs(tile.left - floor.right) > Touches.ROUNDING)) {
      return false;
    }
    floor.left = onFloor ? floor.left : tile.left;
    floor.right = tile.right;
    floor.top = tile.top;
    onFloor = true;
    return true;
  }
}
