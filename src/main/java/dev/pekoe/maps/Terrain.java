package dev.pekoe.maps;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.KeepsObjects;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The map inside a running world, with the current contents of its cells. Snapshots, rewind and the
 * hash include it, at a cost that does not grow with the size of the map.
 */
public final class Terrain implements Stateful, KeepsObjects {
  private final World world;
  private TileMap map = TileMap.of();
  private CellTree[] cells = new CellTree[0];
  private int revision;

  /** The types whose objects entities stand for. Only drawing reads it. */
  private List<String> spawned = List.of();

  private @Nullable MapRenderer view;

  /** By layer name. Games ask for them in each tick, and they hold what searches have learned. */
  final Map<String, LayerShapes> shapes = new HashMap<>();

  private Terrain(World world) {
    this.world = world;
  }

  /** Gives a world its first map. Do this during set-up; {@link #enter} changes maps later. */
  public static Terrain install(World world, TileMap map) {
    if (world.tick() > 0) {
      throw new IllegalStateException(
          "Call Terrain.install in setUp. To change the map later, call terrain.enter");
    }
    Terrain terrain = new Terrain(world);
    world.addService(terrain);
    terrain.enter(map);
    return terrain;
  }

  /** A world's map in play. Throws if none was installed. */
  public static Terrain of(World world) {
    return world.service(Terrain.class);
  }

  /** Switches to another map, or resets the current one. No entities are changed. */
  public void enter(TileMap map) {
    this.map = map;
    spawned = List.of();
    cells = new CellTree[map.layers().size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = map.layers().get(i).content.cells().copy();
      cells[i].freshBytes = 0;
    }
    revision++;
  }

  /** The map as it was loaded, without any changes to its cells. */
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

  /**
   * Spawns an entity for each object of this type, and stops drawing those objects as part of the
   * map. Each entity gets the object's position and angle, a sprite if the object shows a tile, and
   * then these components.
   */
  public List<Entity> spawn(String type, Component... components) {
    return spawn(type, object -> List.of(components));
  }

  /** Spawns an entity for each object of this type, with components that depend on the object. */
  public List<Entity> spawn(String type, Function<MapObject, List<Component>> components) {
    if (!hasSpawned(type)) {
      List<String> more = new ArrayList<>(spawned);
      more.add(type);
      spawned = more;
    }
    return Spawner.spawn(world, map, type, components);
  }

  /** Draws the map's background colour and its layers. */
  public void draw(Graphics graphics) {
    view().drawBackground(graphics);
    map.layers().forEach(layer -> drawLayer(graphics, layer));
  }

  /**
   * Draws the map, and runs {@code between} just after the named layer. Pass {@code
   * graphics::sprites} to put the sprites at that depth.
   */
  public void draw(Graphics graphics, String layerName, Runnable between) {
    MapLayer under = map.layer(layerName);
    view().drawBackground(graphics);
    for (MapLayer layer : map.layers()) {
      drawLayer(graphics, layer);
      if (layer.equals(under)) {
        between.run();
      }
    }
  }

  /** Draws one layer, unless it is hidden. */
  public void drawLayer(Graphics graphics, MapLayer layer) {
    view().draw(graphics, layer);
  }

  /**
   * A number that changes whenever a cell or the map may have, a restore included. For caches.
   *
   * @hidden
   */
  @Internal("the engine keeps caches by it")
  public int revision() {
    return revision;
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Internal("the world saves and hashes it")
  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.subject("terrain");
    out.writeInt("map", map.digest);
    out.keep(map, 0);
    out.keep(spawned, 0);
    for (int i = 0; i < cells.length; i++) {
      String name = map.layers().get(i).name();
      out.writeInt(name, cells[i].lowSum);
      out.writeInt(name, cells[i].highSum);
      CellTree copy = cells[i].copy();
      out.keep(new KeptByTerrain.Layer(map, i, copy), copy.freshBytes + 96);
      copy.freshBytes = 0;
    }
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Internal("the world restores it")
  @Override
  public void restore(StateReader reader) {
    StateCursor in = (StateCursor) reader;
    // The map and each tree have their own hashes.
    in.readInt();
    map = in.readKept();
    spawned = in.readKept();
    cells = new CellTree[map.layers().size()];
    for (int i = 0; i < cells.length; i++) {
      in.readInt();
      in.readInt();
      cells[i] = in.<KeptByTerrain.Layer>readKept().cells.copy();
    }
    revision++;
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Internal("a saved run stores it as bytes")
  @Override
  public void writeKept(Object kept, StateOutput out) {
    KeptByTerrain.write(kept, out);
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Internal("a saved run stores it as bytes")
  @Override
  public Object readKept(StateInput in) {
    return KeptByTerrain.read(in);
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
    throw new IllegalArgumentException(
        "The layer " + layer + " does not belong to the current map");
  }

  boolean hasSpawned(String type) {
    return spawned.contains(type);
  }

  private MapRenderer view() {
    if (view == null) {
      view = new MapRenderer(this);
    }
    return view;
  }
}
