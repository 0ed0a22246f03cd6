package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.SlideColumns;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.tiles.CellKinds;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;

/**
 * The commonest case of {@link FlatGroundFastPath}, as one tight loop: a slider whose step covers
 * at most two by two cells of the only solid grid, which are all empty, or empty above and full
 * below. It gives exactly the same results, and leaves every other row alone.
 */
final class WholeCellFastPath {
  /** Cells are found by a quick sum, and this much more on each side covers its rounding. */
  private static final double SLACK = Tolerance.TOUCH;

  private WholeCellFastPath() {}

  /** Moves the rows that it can, and adds the others to a list. */
  static void run(
      FlatGroundFastPath general,
      ResponseContext context,
      Table table,
      TileCache grid,
      IntList rest) {
    BodyPool bodies = context.bodies;
    ShapeStore shapes = bodies.shapes;
    CellKinds kinds = grid.kinds();
    SlideColumns slide = SlideColumns.of(table);
    byte[] roles = bodies.roles;
    int[] slots = bodies.slots;
    boolean anyEntities = context.solids.anyEntities();
    double[] boxes = shapes.boxes;
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    double[] dxs = VelocityColumns.of(table).dx;
    double[] dys = VelocityColumns.of(table).dy;
    double dt = bodies.dt;
    double originY = grid.originY;
    double cellHeight = grid.cellHeight;
    double perWidth = 1 / grid.cellWidth;
    double perHeight = 1 / cellHeight;
    double gridLeft = grid.bounds.left;
    double gridTop = grid.bounds.top;
    int gridColumn = grid.firstColumn;
    int gridRow = grid.firstRow;
    // This margin keeps the slack from giving a cell that is outside the grid.
    Aabb room = general.room;
    double minX = Math.max(room.left, grid.bounds.left + NearbySolids.NEAR);
    double minY = Math.max(room.top, grid.bounds.top + NearbySolids.NEAR);
    double maxX = Math.min(room.right, grid.bounds.right - NearbySolids.NEAR);
    double maxY = Math.min(room.bottom, grid.bounds.bottom - NearbySolids.NEAR);
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      if (index >= roles.length || (roles[index] & BodyPool.DYNAMIC) == 0 || slots[index] != 0) {
        rest.add(row);
        continue;
      }
      double halfWidth = boxes[4 * index + 2];
      double halfHeight = boxes[4 * index + 3];
      double x = xs[row];
      double y = ys[row];
      double stepY = dys[row] * dt;
      double startX = x - dxs[row] * dt;
      double startY = y - stepY;
      double left = (startX < x ? startX : x) - (halfWidth + NearbySolids.NEAR);
      double right = (startX < x ? x : startX) + (halfWidth + NearbySolids.NEAR);
      double top = (startY < y ? startY : y) - (halfHeight + NearbySolids.NEAR);
      double bottom = (startY < y ? y : startY) + (halfHeight + NearbySolids.NEAR);
      if (left >= minX
          && top >= minY
          && right <= maxX
          && bottom <= maxY
          && halfWidth >= NearbySolids.NEAR
          && halfHeight >= NearbySolids.NEAR) {
        int firstColumn = gridColumn + SpatialHash.toInt((left - gridLeft - SLACK) * perWidth);
        int lastColumn = gridColumn + SpatialHash.toInt((right - gridLeft + SLACK) * perWidth);
        int firstRow = gridRow + SpatialHash.toInt((top - gridTop - SLACK) * perHeight);
        int lastRow = gridRow + SpatialHash.toInt((bottom - gridTop + SLACK) * perHeight);
        int above = kinds.ofPair(firstColumn, lastColumn, firstRow);
        int below = kinds.ofPair(firstColumn, lastColumn, lastRow);
        boolean simple =
            above == CellKinds.EMPTY && lastColumn - firstColumn < 2 && lastRow - firstRow < 2;
        boolean onFloor = below != CellKinds.EMPTY;
        double floor = originY + lastRow * cellHeight;
        if (simple && onFloor) {
          double gap = floor - (startY + halfHeight);
          simple =
              below == CellKinds.FULL
                  && gap <= Tolerance.ROUNDING
                  && gap >= -Tolerance.ROUNDING
                  && stepY > Tolerance.TOUCH
                  && grid.stops(index, shapes.layers(index), shapes.mask(index));
        }
        if (simple
            && !(anyEntities
                && general.nearsEntity(
                    context, index, general.area.setSwept(left, top, right, bottom, 0, 0)))) {
          if (onFloor) {
            ys[row] = floor - halfHeight;
            dys[row] = 0;
          }
          general.report(slide, row, onFloor);
          continue;
        }
      }
      rest.add(row);
    }
  }
}
