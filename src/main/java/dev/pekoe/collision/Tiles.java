package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The grids of a world, in the order that they were added. Adding one makes a new instance, so a
 * snapshot need only keep the old one.
 *
 * <p>It is not final, since TeaVM keeps the methods of a final class even in a game that never
 * makes one. For the same reason, other classes reach tile code only through these methods.
 */
class Tiles {
  final List<TileBodies> grids = new ArrayList<>();
  private final Coasting coasting = new Coasting();

  private final World owner;

  Tiles(World owner) {
    this.owner = owner;
  }

  /** The same grids for a world that restores them, which may not be the one that added them. */
  Tiles in(World world) {
    if (world.equals(owner)) {
      return this;
    }
    Tiles moved = new Tiles(world);
    for (TileBodies known : grids) {
      moved.grids.add(new TileBodies(known.entity, known.grid.in(world)));
    }
    return moved;
  }

  Tiles with(World world, Entity entity, TileGrid grid) {
    Tiles next = new Tiles(world);
    for (TileBodies known : grids) {
      if (world.isAlive(known.entity)) {
        next.grids.add(known);
      }
    }
    next.grids.add(new TileBodies(entity, grid));
    return next;
  }

  void coast(Responder responder, Table table) {
    coasting.run(responder, table);
  }

  boolean has(Entity entity) {
    for (int i = 0; i < grids.size(); i++) {
      if (grids.get(i).entity.equals(entity)) {
        return true;
      }
    }
    return false;
  }

  /** Reads the grids' entities. Returns the layers that solid grids are on. */
  int refresh(World world) {
    int layers = 0;
    for (int i = 0; i < grids.size(); i++) {
      TileBodies grid = grids.get(i);
      grid.refresh(world);
      layers |= grid.solid ? grid.layers : 0;
    }
    return layers;
  }

  /** Adds the solid tiles in an area that a shape on some layers may meet. */
  void findSolid(int layers, int mask, Area area, List<Body> out) {
    for (int i = 0; i < grids.size(); i++) {
      TileBodies grid = grids.get(i);
      if (grid.solid && grid.meets(layers, mask) && (grid.holds & layers) != 0) {
        grid.find(area, false, out);
      }
    }
  }

  /** The tiles that an entity has met in this tick, earliest first. */
  List<TileContact> metBy(World world, Entity entity, Bodies bodies) {
    refresh(world);
    return new TileTrail(world, entity, this).follow(bodies);
  }
}
