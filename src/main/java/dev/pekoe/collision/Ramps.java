package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/** Finds whether one walker is higher than the next only because it is further up a slope. */
final class Ramps {
  private final Body point = new Body();
  private final Area area = new Area();
  private final Contact contact = new Contact();
  private final List<Body> near = new ArrayList<>();

  Ramps() {
    point.coreX = Body.SMALLEST_HALF;
    point.coreY = Body.SMALLEST_HALF;
  }

  /** The ground under the upper one must be a slope at the height of both their feet. */
  boolean join(World world, Tiles tiles, Entity lower, Entity upper, double way) {
    Position low = world.get(lower, Position.class);
    Position high = world.get(upper, Position.class);
    Collider lowBox = world.get(lower, Collider.class);
    Collider highBox = world.get(upper, Collider.class);
    double from = low.x() + way * (lowBox.width() / 2 - Surroundings.NEAR);
    double to = high.x() + way * (highBox.width() / 2 + Surroundings.NEAR);
    double bottom = low.y() + lowBox.height() / 2 - Surroundings.NEAR;
    double top = high.y() + highBox.height() / 2 + Surroundings.NEAR;
    if (top > bottom || (to - from) * way <= 0) {
      return false;
    }
    CollisionLayers own = CollisionLayers.of(world, upper);
    near.clear();
    tiles.refresh(world);
    tiles.findSolid(own.layers(), own.mask(), area.span(from, top, to, bottom, 0, 0), near);
    return meetsSlope(from, bottom, to - from) && meetsSlope(from, top, to - from);
  }

  /** Whether the first tile on a level line is a slope that can be walked up. */
  private boolean meetsSlope(double x, double y, double length) {
    double first = 1;
    boolean slope = false;
    for (int i = 0; i < near.size(); i++) {
      Body tile = near.get(i);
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
