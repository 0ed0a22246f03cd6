package dev.pekoe.maps;

import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import dev.pekoe.math.Internal;
import java.util.List;

/**
 * The map that a world is played on, with its cells as they are now. Snapshots, rewind and the hash
 * follow it, at a cost that does not grow with the map.
 */
public final class Terrain implements Restorable {
  private TileMap map = TileMap.of();
  private CellTree[] cells = new CellTree[0];
  private int revision;

  private Terrain() {}

  /** Gives a world its first map. Do this during set-up; {@link #enter} changes maps later. */
  public static Terrain install(World world, TileMap map) {
    if (world.tick() > 0) {
      throw new IllegalStateException("Install the terrain during set-up, and enter a map later");
    }
    Terrain terrain = new Terrain();
    world.addService(terrain);
    terrain.enter(map);
    return terrain;
  }

  /** That of a world. Throws if none was installed. */
  public static Terrain of(World world) {
    return world.service(Terrain.class);
  }

  /** Changes to another map, or starts this one afresh. Entities are left as they are. */
  public void enter(TileMap map) {
    this.map = map;
    cells = new CellTree[map.layers().size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = map.layers().get(i).content.cells().copy();
      cells[i].freshBytes = 0;
    }
    revision++;
  }

  /** The map as it was made. */
  public TileMap map() {
    return map;
  }

  /** A cell as it is now. Outside the layer it is empty. */
  public Cell cell(MapLayer layer, int column, int row) {
    return cellsOf(layer).get(column, row);
  }

  /** The cell of a named layer that a place in the world lies in. */
  public Cell cellAt(String layerName, double x, double y) {
    MapLayer layer = map.layer(layerName);
    return cell(layer, layer.columnAt(x), layer.rowAt(y));
  }

  /** Changes a cell. Throws outside the layer. */
  public void set(MapLayer layer, int column, int row, Cell cell) {
    if (!layer.contains(column, row)) {
      throw new IllegalArgumentException(
          "The layer " + layer + " has no cell in column " + column + " and row " + row);
    }
    cellsOf(layer).set(column, row, cell);
    revision++;
  }

  /** A number that changes whenever a cell or the map may have, a restore included. For caches. */
  @Internal("the engine keeps caches by it")
  public int revision() {
    return revision;
  }

  @Internal("the world saves and hashes it")
  @Override
  public Saved save() {
    return new Moment(this, map, copy(cells));
  }

  @Internal("the world saves and hashes it")
  @Override
  public void reveal(StateVisitor visitor) {
    show(map, cells, visitor);
  }

  /** For a loop over many cells. It is good until {@link #enter} or a restore. */
  @SuppressWarnings("ReferenceEquality") // A layer is its own identity.
  CellTree cellsOf(MapLayer layer) {
    List<MapLayer> layers = map.layers();
    for (int i = 0; i < cells.length; i++) {
      if (layers.get(i) == layer) {
        return cells[i];
      }
    }
    throw new IllegalArgumentException("The layer " + layer + " is not of the map in play");
  }

  private static CellTree[] copy(CellTree[] trees) {
    CellTree[] copies = new CellTree[trees.length];
    for (int i = 0; i < trees.length; i++) {
      copies[i] = trees[i].copy();
    }
    return copies;
  }

  private static void show(TileMap map, CellTree[] cells, StateVisitor visitor) {
    visitor.subject("terrain");
    visitor.field("map", map.digest);
    for (int i = 0; i < cells.length; i++) {
      String name = "cells of " + map.layers().get(i);
      visitor.field(name, cells[i].lowSum);
      visitor.field(name, cells[i].highSum);
    }
  }

  private static final class Moment implements Saved {
    private final Terrain terrain;
    private final TileMap map;
    private final CellTree[] cells;
    private double bytes;

    Moment(Terrain terrain, TileMap map, CellTree[] cells) {
      this.terrain = terrain;
      this.map = map;
      this.cells = cells;
      for (CellTree tree : cells) {
        bytes += tree.freshBytes + 64;
        tree.freshBytes = 0;
      }
    }

    @Override
    public void restore() {
      terrain.map = map;
      terrain.cells = copy(cells);
      terrain.revision++;
    }

    @Override
    public double bytes() {
      return bytes;
    }

    @Override
    public void reveal(StateVisitor visitor) {
      show(map, cells, visitor);
    }
  }
}
