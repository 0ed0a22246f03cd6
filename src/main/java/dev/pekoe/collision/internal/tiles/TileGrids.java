package dev.pekoe.collision.internal.tiles;

import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import java.util.ArrayList;
import java.util.List;

/** The grids of tiles in a world, in the order that they were added. */
public final class TileGrids {
  /** A list is never changed once it is here, so a snapshot need only keep it. */
  public List<TileCache> grids = List.of();

  private final World world;

  public TileGrids(World world) {
    this.world = world;
  }

  /** Also forgets the grids whose entities have been despawned. */
  public void add(Entity entity, TileGrid grid) {
    List<TileCache> next = new ArrayList<>();
    for (TileCache known : grids) {
      if (world.isAlive(known.entity)) {
        next.add(known);
      }
    }
    next.add(new TileCache(world, entity, grid));
    grids = next;
  }

  public void save(StateBuffer out) {
    out.keep(grids, 0);
  }

  /** The snapshot may be of another world, whose caches this one must not share. */
  public void restore(StateCursor in) {
    List<TileCache> saved = in.readKept();
    if (saved != null && !saved.equals(grids)) {
      grids = new ArrayList<>();
      for (TileCache grid : saved) {
        grids.add(grid.in(world));
      }
    }
  }

  public boolean has(Entity entity) {
    for (int i = 0; i < grids.size(); i++) {
      if (grids.get(i).entity.equals(entity)) {
        return true;
      }
    }
    return false;
  }

  /** Reads the grids' entities. Returns the layers that solid grids are on. */
  public int refresh() {
    int layers = 0;
    for (int i = 0; i < grids.size(); i++) {
      TileCache grid = grids.get(i);
      grid.refresh();
      layers |= grid.solid ? grid.layers : 0;
    }
    return layers;
  }

  /** The grids that were solid at the last {@link #refresh}. */
  public TileCache[] solidGrids() {
    List<TileCache> solid = new ArrayList<>();
    for (TileCache grid : grids) {
      if (grid.solid) {
        solid.add(grid);
      }
    }
    return solid.toArray(new TileCache[0]);
  }

  /** Adds the solid tiles in an area that an entity on some layers may meet. */
  public void findSolid(int self, int layers, int mask, Aabb area, List<PlacedShape> out) {
    for (int i = 0; i < grids.size(); i++) {
      TileCache grid = grids.get(i);
      if (grid.solid && grid.stops(self, layers, mask)) {
        grid.find(area, false, out);
      }
    }
  }
}
