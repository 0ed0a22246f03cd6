package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/** Finds whether one walker is higher than the next only because it is further up a slope. */
public final class SlopeProbe {
  private final Shape point = new Shape();
  private final Shape lowBox = new Shape();
  private final Shape highBox = new Shape();
  private final Aabb area = new Aabb();
  private final Manifold contact = new Manifold();
  private final List<PlacedShape> near = new ArrayList<>();

  public SlopeProbe() {
    point.coreX = Tolerance.MIN_HALF_SIZE;
    point.coreY = Tolerance.MIN_HALF_SIZE;
  }

  /** The ground under the upper one must be a slope at the height of both their feet. */
  public boolean join(World world, TileGrids tiles, Entity lower, Entity upper, double way) {
    Position low = world.get(lower, Position.class);
    Position high = world.get(upper, Position.class);
    ColliderKind.read(world, lower, lowBox);
    ColliderKind.read(world, upper, highBox);
    double from = low.x() + way * (lowBox.halfWidth() - NearbySolids.NEAR);
    double to = high.x() + way * (highBox.halfWidth() + NearbySolids.NEAR);
    double bottom = low.y() + lowBox.halfHeight() - NearbySolids.NEAR;
    double top = high.y() + highBox.halfHeight() + NearbySolids.NEAR;
    if (top > bottom || (to - from) * way <= 0) {
      return false;
    }
    CollisionLayers own = ColliderKind.layersOf(world, upper);
    near.clear();
    tiles.refresh();
    tiles.findSolid(
        upper.index(), own.layers(), own.mask(), area.setSwept(from, top, to, bottom, 0, 0), near);
    return meetsSlope(from, bottom, to - from) && meetsSlope(from, top, to - from);
  }

  /** Whether the first tile on a level line is a slope that can be walked up. */
  private boolean meetsSlope(double x, double y, double length) {
    double first = 1;
    boolean slope = false;
    for (int i = 0; i < near.size(); i++) {
      PlacedShape tile = near.get(i);
      double share = tile.sweep(point, x - tile.endX, y - tile.endY, length, 0, 0);
      if (share < first) {
        first = share;
        tile.separate(point, x + length * share - tile.endX, y - tile.endY, contact);
        slope = Walking.isFloor(contact.normalY);
      }
    }
    return slope;
  }
}
