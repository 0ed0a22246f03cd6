package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** Tries an entity's shape in another place, for {@link Space#fits}. */
final class Clearance {
  private final Body shape = new Body();
  private final Contact contact = new Contact();
  private final Area area = new Area();
  private final List<Body> near = new ArrayList<>();
  private boolean blocked;

  boolean fits(World world, Solids solids, Entity entity, double x, double y) {
    if (!shape.takeShape(world, entity)) {
      throw new IllegalArgumentException(
          "Nothing can be fitted, since " + entity + " has no collider");
    }
    CollisionLayers own = CollisionLayers.of(world, entity);
    area.span(x, y, x, y, shape.halfWidth() - Body.INSIDE, shape.halfHeight() - Body.INSIDE);
    Tiles tiles = solids.tiles;
    blocked = isOutOfBounds(world, entity);
    Space.of(world)
        .overlapping(
            x,
            y,
            Math.max(0, shape.coreX - Body.INSIDE),
            Math.max(0, shape.coreY - Body.INSIDE),
            Math.max(0, shape.radius - Body.INSIDE),
            own.mask(),
            other ->
                blocked |=
                    !other.equals(entity)
                        && (tiles == null || !tiles.has(other))
                        && world.has(other, Solid.class)
                        && !world.has(other, OneWay.class)
                        && (CollisionLayers.of(world, other).mask() & own.layers()) != 0);
    near.clear();
    if (tiles != null) {
      tiles.refresh(world);
      tiles.findSolid(own.layers(), own.mask(), area, near);
    }
    for (Body tile : near) {
      tile.separate(shape, x - tile.endX, y - tile.endY, contact);
      blocked |= contact.depth > Body.INSIDE;
    }
    return !blocked;
  }

  private boolean isOutOfBounds(World world, Entity entity) {
    if (!world.has(entity, Confined.class) || !world.hasState(Bounds.class)) {
      return false;
    }
    Bounds edge = world.state(Bounds.class);
    return !new Area()
        .span(edge.left(), edge.top(), edge.right(), edge.bottom(), 0, 0)
        .contains(area);
  }
}
