package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.tiles.CellKinds;
import dev.pekoe.collision.internal.tiles.TileCache;
import java.util.ArrayList;
import java.util.List;

/**
 * The commonest sweep among tiles: a sliding box comes out of the open, meets one row of whole
 * cells from above or below, and slides along it. This makes the same sums as {@link SweptMover},
 * in the same order, so the result is the same to the last bit. It declines anything near a corner.
 */
final class FlatImpact {
  private final List<PlacedShape> tiles = new ArrayList<>();

  /** Moves a body that has nothing near it but the cells that a grid has selected, if it can. */
  boolean move(Body body, TileCache grid) {
    if (body.radius > 0 || !findRow(grid)) {
      return false;
    }
    PlacedShape tile = tiles.get(0);
    double normalY = body.stepY > 0 ? -1 : 1;
    double apart = tile.coreY + body.coreY;
    double offsetY = body.startY - tile.endY;
    double time = (normalY * apart - offsetY) / body.stepY;
    double x = body.startX + body.stepX * time;
    double y = tile.endY + normalY * apart;
    double endX = x + (body.stepX + 0) * (1 - time);
    // Rounding can leave the body a hair inside, and it would then stop at each new tile.
    if (!(normalY * offsetY - apart > Tolerance.INSIDE
        && time > 0
        && time < 1
        && normalY * (y - tile.endY) >= apart
        && staysOnSameTiles(body, x, endX))) {
      return false;
    }
    boolean hard = !Restitution.rests(-normalY * body.dy, body.gravity());
    body.dx += 0;
    body.dy = 0;
    body.path.add(time, x, y, body.dx, 0, tile.index, hard);
    body.hasMoved = true;
    body.x = endX;
    body.y = y + 0;
    body.release();
    return true;
  }

  /** Lists the selected tiles. Returns whether they are all whole cells of one row. */
  private boolean findRow(TileCache grid) {
    tiles.clear();
    CellKinds kinds = grid.kinds();
    for (int row = grid.top; row <= grid.bottom; row++) {
      for (int column = grid.left; column <= grid.right; column++) {
        int kind = kinds.at(column, row);
        if (kind == CellKinds.OTHER) {
          return false;
        } else if (kind == CellKinds.FULL) {
          PlacedShape tile = grid.tilesAt(column, row)[0];
          tiles.add(tile);
          if (tile.isOneWay()
              || tile.endY != tiles.get(0).endY
              || tile.coreY != tiles.get(0).coreY) {
            return false;
          }
        }
      }
    }
    return !tiles.isEmpty();
  }

  /** Whether it clearly meets some tiles, is still on them at the end, and misses the others. */
  private boolean staysOnSameTiles(Body body, double x, double endX) {
    boolean any = false;
    for (int i = 0; i < tiles.size(); i++) {
      PlacedShape tile = tiles.get(i);
      double apart = tile.coreX + body.coreX;
      double gap = Math.abs(x - tile.endX) - apart;
      if (gap < -Tolerance.INSIDE && Math.abs(endX - tile.endX) - apart < -Tolerance.INSIDE) {
        any = true;
      } else if (gap <= Tolerance.INSIDE) {
        return false;
      }
    }
    return any;
  }
}
