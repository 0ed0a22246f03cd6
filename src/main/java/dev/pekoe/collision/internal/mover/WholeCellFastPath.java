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
 * The commonest case of {@link FlatGroundFastPath}, in two tight loops: a slider whose step covers
 * at most two by two cells of the only solid grid, which are empty above, and empty or full below.
 * It gives exactly the same results, and leaves every other row alone.
 */
final class WholeCellFastPath {
  /** Any other verdict is the row of the floor that the body is on, from the top of the grid. */
  private static final int UNKNOWN = -2;

  private static final int IN_THE_OPEN = -1;

  /** Cells are found by a quick sum, and this much more on each side covers its rounding. */
  private static final double SLACK = Tolerance.TOUCH;

  private static final int BOTH_EMPTY = CellKinds.EMPTY | CellKinds.EMPTY << 2;
  private static final int BOTH_FULL = CellKinds.FULL | CellKinds.FULL << 2;
  private static final int FULL_THEN_EMPTY = CellKinds.FULL | CellKinds.EMPTY << 2;
  private static final int EMPTY_THEN_FULL = CellKinds.EMPTY | CellKinds.FULL << 2;

  private WholeCellFastPath() {}

  /** Moves the rows that it can, and puts the others in an empty list. No row is blocked yet. */
  static void run(
      FlatGroundFastPath general,
      ResponseContext context,
      Table table,
      TileCache grid,
      IntList rest) {
    // The list has a verdict for each row at first, and is overwritten from the front.
    int[] verdicts = rest.scratch(table.size());
    BodyPool bodies = context.bodies;
    classify(bodies, table, grid, general.room, verdicts);
    ShapeStore shapes = bodies.shapes;
    boolean anyEntities = context.solids.anyEntities();
    boolean[] blockedDown = SlideColumns.of(table).blockedDown;
    double[] ys = PositionColumns.of(table).y;
    double[] dys = VelocityColumns.of(table).dy;
    double[] boxes = shapes.boxes;
    double gridY = grid.originY;
    double cellHeight = grid.cellHeight;
    int gridRow = grid.firstRow;
    int kept = 0;
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int verdict = verdicts[row];
      int index = table.index(row);
      boolean onFloor = verdict >= 0;
      if (verdict == UNKNOWN
          || (onFloor && !grid.stops(index, shapes.layers(index), shapes.mask(index)))
          || (anyEntities && general.nearsEntity(context, table, row))) {
        verdicts[kept++] = row;
        continue;
      }
      if (onFloor) {
        ys[row] = gridY + (gridRow + verdict) * cellHeight - boxes[4 * index + 3];
        dys[row] = 0;
      }
      blockedDown[row] = onFloor;
      general.stopGround(row);
    }
    rest.size = kept;
  }

  /** This is a loop of its own with no real calls, so that its values can stay in registers. */
  private static void classify(
      BodyPool bodies, Table table, TileCache grid, Aabb room, int[] verdicts) {
    int[] kinds = grid.kinds().entries;
    byte[] roles = bodies.roles;
    int[] slots = bodies.slots;
    double[] boxes = bodies.shapes.boxes;
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    double[] dxs = VelocityColumns.of(table).dx;
    double[] dys = VelocityColumns.of(table).dy;
    double dt = bodies.dt;
    double perWidth = 1 / grid.cellWidth;
    double perHeight = 1 / grid.cellHeight;
    double gridLeft = grid.bounds.left;
    double gridTop = grid.bounds.top;
    double gridY = grid.originY;
    double cellHeight = grid.cellHeight;
    int gridColumn = grid.firstColumn;
    int gridRow = grid.firstRow;
    // These limits count from the grid's corner.
    double minX = Math.max(room.left - gridLeft, 0);
    double minY = Math.max(room.top - gridTop, 0);
    double maxX = Math.min(room.right, grid.bounds.right) - gridLeft - SLACK;
    double maxY = Math.min(room.bottom, grid.bounds.bottom) - gridTop - SLACK;
    for (int row = 0, rows = table.size(); row < rows; row++) {
      verdicts[row] = UNKNOWN;
      int index = table.index(row);
      if (index >= roles.length || (roles[index] & BodyPool.DYNAMIC) == 0 || slots[index] != 0) {
        continue;
      }
      double halfWidth = boxes[4 * index + 2];
      double halfHeight = boxes[4 * index + 3];
      double stepX = dxs[row] * dt;
      double stepY = dys[row] * dt;
      double middleX = xs[row] - stepX / 2 - gridLeft;
      double middleY = ys[row] - stepY / 2 - gridTop;
      double reachX = (stepX < 0 ? -stepX : stepX) / 2 + halfWidth + (NearbySolids.NEAR + SLACK);
      double reachY = (stepY < 0 ? -stepY : stepY) / 2 + halfHeight + (NearbySolids.NEAR + SLACK);
      if (!(middleX - reachX >= minX
          && middleY - reachY >= minY
          && middleX + reachX <= maxX
          && middleY + reachY <= maxY
          && halfWidth >= NearbySolids.NEAR
          && halfHeight >= NearbySolids.NEAR)) {
        continue;
      }
      int left = gridColumn + SpatialHash.toInt((middleX - reachX) * perWidth);
      int right = gridColumn + SpatialHash.toInt((middleX + reachX) * perWidth);
      int top = gridRow + SpatialHash.toInt((middleY - reachY) * perHeight);
      int bottom = gridRow + SpatialHash.toInt((middleY + reachY) * perHeight);
      int upper = CellKinds.pair(kinds, left, right, top);
      int lower = CellKinds.pair(kinds, left, right, bottom);
      if (right - left > 1 || bottom - top > 1 || upper != BOTH_EMPTY) {
        continue;
      }
      if (lower == BOTH_EMPTY) {
        verdicts[row] = IN_THE_OPEN;
        continue;
      }
      double gap = gridY + bottom * cellHeight - (ys[row] - stepY + halfHeight);
      if (gap < -Tolerance.ROUNDING) {
        continue;
      }
      if (gap <= Tolerance.ROUNDING && stepY > Tolerance.TOUCH) {
        if (lower == BOTH_FULL
            || staysOnLedge(bodies, grid, index, lower, right, middleX, reachX)) {
          verdicts[row] = bottom - gridRow;
        }
      } else if (lower == BOTH_FULL && -stepY > 2 * NearbySolids.NEAR) {
        verdicts[row] = IN_THE_OPEN;
      }
    }
  }

  /** Whether one of two cells is full, and the flat of a body's underside stays on it. */
  private static boolean staysOnLedge(
      BodyPool bodies,
      TileCache grid,
      int index,
      int pair,
      int right,
      double middle,
      double reach) {
    double beyond = (right - grid.firstColumn) * grid.cellWidth - middle;
    double needed = reach + bodies.shapes.radius(index) - 2 * bodies.shapes.halfWidth(index);
    return pair == FULL_THEN_EMPTY ? beyond > needed : pair == EMPTY_THEN_FULL && -beyond > needed;
  }
}
