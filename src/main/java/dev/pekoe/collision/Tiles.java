package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The grids of a world, in the order that they were added. Adding one makes a new instance, so a
 * snapshot need only keep the old one.
 *
 * <p>It is not final, since TeaVM keeps the methods of a final class even in a game that never
 * makes one. For the same reason, other classes reach tile code only through these methods.
 */
class Tiles {
  final List<TileBodies> grids = new ArrayList<>();
  final TileQueries queries = new TileQueries();
  private final Coasting coasting = new Coasting();

  /** The share of the ray, or the distance, that the last query found. */
  double score;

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

  List<TileContact> inBox(World world, double x, double y, double halfX, double halfY, int mask) {
    return queries.inBox(world, grids, x, y, halfX, halfY, mask);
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
        grid.find(area, out);
      }
    }
  }

  /** Adds the index of each grid that has a tile overlapping a shape. */
  void overlapping(
      World world,
      double x,
      double y,
      double coreX,
      double coreY,
      double radius,
      int mask,
      IntList out) {
    for (int i = 0; i < grids.size(); i++) {
      TileBodies grid = grids.get(i);
      if (grid.isOn(world, mask)
          && !queries.overlapping(grid, x, y, coreX, coreY, radius).isEmpty()) {
        out.add(grid.entity.index());
      }
    }
  }

  @Nullable TileContact ray(World world, double x, double y, double dx, double dy, int mask) {
    TileContact first = null;
    for (int i = 0; i < grids.size(); i++) {
      TileContact tile =
          grids.get(i).isOn(world, mask) ? queries.ray(grids.get(i), x, y, dx, dy) : null;
      if (tile != null && (first == null || queries.score < score)) {
        first = tile;
        score = queries.score;
      }
    }
    return first;
  }

  @Nullable Entity nearest(World world, double x, double y, double within, int mask) {
    Entity nearest = null;
    score = within;
    for (int i = 0; i < grids.size(); i++) {
      TileBodies grid = grids.get(i);
      if (grid.isOn(world, mask) && queries.nearest(grid, x, y, score)) {
        nearest = grid.entity;
        score = queries.score;
      }
    }
    return nearest;
  }

  /** The tiles that an entity has met in this tick, earliest first. */
  List<TileContact> metBy(World world, Entity entity, Bodies bodies) {
    refresh(world);
    return new TileTrail(world, entity, this).follow(bodies);
  }
}
