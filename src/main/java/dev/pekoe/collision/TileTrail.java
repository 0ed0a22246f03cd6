package dev.pekoe.collision;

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
final class TileTrail {
  private record Meeting(double time, Entity grid, Body tile, Contact contact) {}

  private final World world;
  private final Entity entity;
  private final Tiles tiles;
  private final Body shape = new Body();
  private final List<TileContact> met = new ArrayList<>();
  private double x;
  private double y;

  TileTrail(World world, Entity entity, Tiles tiles) {
    this.world = world;
    this.entity = entity;
    this.tiles = tiles;
  }

  List<TileContact> follow(Bodies bodies) {
    if (!shape.takeShape(world, entity)) {
      return met;
    }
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
    if (!shape.fast) {
      x = toX;
      y = toY;
    }
    double reachX = shape.halfWidth() + Body.INSIDE;
    Area area = new Area().span(x, y, toX, toY, reachX, shape.halfHeight() + Body.INSIDE);
    CollisionLayers own = CollisionLayers.of(world, entity);
    List<Meeting> meetings = new ArrayList<>();
    for (TileBodies grid : tiles.grids) {
      List<Body> near = new ArrayList<>();
      if (grid.meets(own.layers(), own.mask())) {
        grid.find(area, !grid.solid, near);
      }
      for (Body tile : near) {
        meet(grid, tile, toX - x, toY - y, meetings);
      }
    }
    for (Meeting meeting : meetings) {
      if (!hasMet(meeting.grid(), meeting.tile())) {
        met.add(TileBodies.describe(meeting.tile(), meeting.contact()));
      }
    }
    x = toX;
    y = toY;
  }

  private boolean hasMet(Entity grid, Body tile) {
    for (TileContact known : met) {
      if (known.column() == tile.column && known.row() == tile.row && known.grid().equals(grid)) {
        return true;
      }
    }
    return false;
  }

  private void meet(TileBodies grid, Body tile, double moveX, double moveY, List<Meeting> out) {
    double inside = tile.sweep(shape, x - tile.endX, y - tile.endY, moveX, moveY, Body.INSIDE);
    double time = Math.min(1, inside);
    Contact contact = new Contact();
    boolean face =
        tile.face(shape, x + moveX * time - tile.endX, y + moveY * time - tile.endY, contact);
    boolean stopped = world.has(entity, Slide.class) || world.has(entity, Bounce.class);
    boolean touches = grid.solid && stopped && (face || tile.isBlunt(contact));
    if (inside <= 1 || (touches && contact.depth > -2 * Body.INSIDE)) {
      int place = out.size();
      while (place > 0 && out.get(place - 1).time() > time) {
        place--;
      }
      out.add(place, new Meeting(time, grid.entity, tile, contact));
    }
  }
}
