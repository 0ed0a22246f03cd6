package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out which tiles an entity has met, from the path that it took. That is done on request, so
 * a game that does not ask pays nothing.
 */
public final class TileContactFinder {
  private record TileHit(double time, Entity grid, PlacedShape tile, Manifold contact) {}

  private final World world;
  private final Entity entity;
  private final TileGrids tiles;
  private final Shape shape = new Shape();
  private final List<TileContact> met = new ArrayList<>();
  private double x;
  private double y;

  public TileContactFinder(World world, Entity entity, TileGrids tiles) {
    this.world = world;
    this.entity = entity;
    this.tiles = tiles;
  }

  public List<TileContact> follow(BodyPool bodies) {
    if (!ColliderKind.read(world, entity, shape)) {
      return met;
    }
    shape.setMovingSize(shape.coreX, shape.coreY, shape.radius);
    tiles.refresh();
    Position end = world.get(entity, Position.class);
    x = end.x();
    y = end.y();
    int index = entity.index();
    if (bodies.movedOn == world.tick()
        && bodies.shapes.has(index, entity.generation())
        && bodies.hasTurned(index)) {
      Body body = bodies.known(index);
      x = body.startX;
      y = body.startY;
      for (int turn = 0; turn < body.path.size(); turn++) {
        goTo(body.path.x(turn), body.path.y(turn));
      }
      goTo(body.x, body.y);
    } else {
      if (world.has(entity, Velocity.class)) {
        x -= world.get(entity, Velocity.class).dx() * world.dt();
        y -= world.get(entity, Velocity.class).dy() * world.dt();
      }
      goTo(end.x(), end.y());
    }
    return met;
  }

  /** Only a fast entity meets what it passes on the way. */
  private void goTo(double toX, double toY) {
    if (!world.has(entity, Fast.class)) {
      x = toX;
      y = toY;
    }
    double reachX = shape.halfWidth() + Tolerance.INSIDE;
    Aabb area = new Aabb().setSwept(x, y, toX, toY, reachX, shape.halfHeight() + Tolerance.INSIDE);
    CollisionLayers own = ColliderKind.layersOf(world, entity);
    List<TileHit> hits = new ArrayList<>();
    for (TileCache grid : tiles.grids) {
      List<PlacedShape> near = new ArrayList<>();
      if (grid.layersMatch(own.layers(), own.mask())
          && !PairFilter.ignores(world, entity.index(), grid.entity.index())) {
        grid.find(area, !grid.solid, near);
      }
      for (PlacedShape tile : near) {
        meet(grid, tile, toX - x, toY - y, hits);
      }
    }
    for (TileHit hit : hits) {
      if (!hasMet(hit.grid(), hit.tile())) {
        met.add(TileCache.describe(hit.tile(), hit.contact()));
      }
    }
    x = toX;
    y = toY;
  }

  private boolean hasMet(Entity grid, PlacedShape tile) {
    for (TileContact known : met) {
      if (known.column() == tile.column && known.row() == tile.row && known.grid().equals(grid)) {
        return true;
      }
    }
    return false;
  }

  private void meet(
      TileCache grid, PlacedShape tile, double moveX, double moveY, List<TileHit> out) {
    double inside = tile.sweep(shape, x - tile.endX, y - tile.endY, moveX, moveY, Tolerance.INSIDE);
    double time = Math.min(1, inside);
    Manifold contact = new Manifold();
    boolean face =
        tile.face(shape, x + moveX * time - tile.endX, y + moveY * time - tile.endY, contact);
    boolean stopped = world.has(entity, Slide.class) || world.has(entity, Bounce.class);
    boolean planes = grid.solid && stopped && (face || tile.isBlunt(contact));
    if (inside <= 1 || (planes && contact.depth > -2 * Tolerance.INSIDE)) {
      int place = out.size();
      while (place > 0 && out.get(place - 1).time() > time) {
        place--;
      }
      out.add(place, new TileHit(time, grid.entity, tile, contact));
    }
  }
}
