package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** Tries an entity's shape in another place, against the solids and the bounds that stop it. */
public final class FitQuery {
  private final World world;
  private final ShapeCursor cursor;
  private final TileGrids tiles;
  private final Shape shape = new Shape();
  private final Shape shrunk = new Shape();
  private final Manifold contact = new Manifold();
  private final Aabb area = new Aabb();
  private final Aabb room = new Aabb();
  private final List<PlacedShape> near = new ArrayList<>();

  public FitQuery(World world, ShapeCursor cursor, TileGrids tiles) {
    this.world = world;
    this.cursor = cursor;
    this.tiles = tiles;
  }

  public boolean fits(Entity entity, double x, double y) {
    if (!ColliderKind.read(world, entity, shape)) {
      throw new IllegalArgumentException(
          "Cannot test whether it fits, because " + entity + " has no collider");
    }
    shape.setMovingSize(shape.coreX, shape.coreY, shape.radius);
    CollisionLayers own = ColliderKind.layersOf(world, entity);
    area.setSwept(
        x, y, x, y, shape.halfWidth() - Tolerance.INSIDE, shape.halfHeight() - Tolerance.INSIDE);
    return !isInEntity(entity, own, x, y) && !isInTile(entity, own, x, y) && !isOutOfBounds(entity);
  }

  private boolean isInEntity(Entity entity, CollisionLayers own, double x, double y) {
    shrunk.setSize(
        Math.max(0, shape.coreX - Tolerance.INSIDE),
        Math.max(0, shape.coreY - Tolerance.INSIDE),
        Math.max(0, shape.radius - Tolerance.INSIDE));
    cursor.begin(own.mask());
    while (cursor.nextEntityGrid()) {
      cursor.find(room.setSwept(x, y, x, y, shape.halfWidth(), shape.halfHeight()));
      for (PlacedShape found = cursor.next(); found != null; found = cursor.next()) {
        Entity other = world.entityAt(found.index);
        if (other != null
            && !other.equals(entity)
            && found.overlaps(shrunk, x - found.endX, y - found.endY, contact)
            && world.has(other, Solid.class)
            && !world.has(other, OneWay.class)
            && !tiles.has(other)
            && !PairFilter.ignores(world, entity.index(), other.index())
            && (ColliderKind.layersOf(world, other).mask() & own.layers()) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isInTile(Entity entity, CollisionLayers own, double x, double y) {
    near.clear();
    TurnedColliders turned = cursor.broadPhase.sync.turned;
    if (turned != null) {
      turned.findSolid(entity.index(), area, near);
      near.removeIf(part -> world.has(new Entity(part.index, part.generation), OneWay.class));
    }
    tiles.refresh();
    tiles.findSolid(entity.index(), own.layers(), own.mask(), area, near);
    for (PlacedShape tile : near) {
      tile.separate(shape, x - tile.endX, y - tile.endY, contact);
      if (contact.depth > Tolerance.INSIDE) {
        return true;
      }
    }
    return false;
  }

  private boolean isOutOfBounds(Entity entity) {
    if (!world.has(entity, Confined.class) || !world.hasState(Bounds.class)) {
      return false;
    }
    Bounds edge = world.state(Bounds.class);
    return !room.setSwept(edge.left(), edge.top(), edge.right(), edge.bottom(), 0, 0)
        .contains(area);
  }
}
