package dev.pekoe.maps;

import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one layer as shapes, for {@link Collisions#addTiles} and {@link PathFinder}. A cell
 * has the shapes drawn on its tile, or else is one box. It is one-way if the shape, the tile or the
 * layer has the flag {@code oneWay}.
 *
 * <p>It follows the {@link Terrain}: cells that change, and the layer of the same name in the next
 * map. In a map without that layer it is empty.
 */
public final class LayerShapes implements TileGrid {
  private static final MapLayer ABSENT = MapLayer.ofObjects("", List.of());
  private static final int RECENT = 256;

  private final Terrain terrain;
  private final String name;
  private final Predicate<Cell> filter;
  private final Map<Integer, TileShape> byValue;
  private final Map<Cell, Shaped> known = new HashMap<>();

  /** What the {@code with} methods have returned, so that asking again keeps its caches. */
  private final Map<String, LayerShapes> narrower = new HashMap<>();

  /** A direct-mapped cache in front of {@link #known}, by a cell's digest. */
  private final @Nullable Shaped[] recent = new Shaped[RECENT];

  private MapLayer layer = ABSENT;
  private CellTree cells = new CellTree();
  private int revision = -1;
  private double overhang;
  private @Nullable PathCacheSlot paths;

  private record Shaped(Cell cell, List<TileShape> shapes) {}

  private LayerShapes(
      Terrain terrain, String name, Predicate<Cell> filter, Map<Integer, TileShape> byValue) {
    this.terrain = terrain;
    this.name = name;
    this.filter = filter;
    this.byValue = byValue;
  }

  /** Every cell of a layer that is not empty. Throws if the map in play has no such layer. */
  public static LayerShapes of(World world, String layerName) {
    Terrain terrain = Terrain.of(world);
    return terrain.shapes.computeIfAbsent(
        terrain.map().layer(layerName).name(),
        name -> new LayerShapes(terrain, name, cell -> true, Map.of()));
  }

  /** Selects only the cells whose tile has this boolean property set. */
  public LayerShapes withFlag(String property) {
    return narrowed("flag " + property, cell -> cell.properties().flag(property));
  }

  /** Selects only the cells that have this IntGrid value. */
  public LayerShapes withValue(int value) {
    return narrowed("value " + value, cell -> cell.value() == value);
  }

  /** Selects only the cells whose tile has collision shapes drawn on it. */
  public LayerShapes withDrawnShapes() {
    return narrowed("drawn", LayerShapes::hasDrawnShapes);
  }

  /** Only the cells that pass a test, which must depend on nothing but the cell. */
  public LayerShapes where(Predicate<Cell> test) {
    return new LayerShapes(terrain, name, cell -> filter.test(cell) && test.test(cell), byValue);
  }

  /** Gives the cells with a value of an IntGrid a shape, such as a slope, within the cell. */
  public LayerShapes shaping(int value, TileShape shape) {
    Map<Integer, TileShape> more = new HashMap<>(byValue);
    more.put(value, shape);
    return new LayerShapes(terrain, name, filter, more);
  }

  @Override
  public List<TileShape> shapesAt(int column, int row) {
    current();
    Cell cell = cells.get(column, row);
    return cell.isEmpty() ? List.of() : shapesOf(cell, false);
  }

  @Override
  public LayerShapes in(World world) {
    return new LayerShapes(Terrain.of(world), name, filter, byValue);
  }

  @Override
  public int edition() {
    return terrain.revision() + 1;
  }

  @Override
  public double cellWidth() {
    return current().cellWidth();
  }

  @Override
  public double cellHeight() {
    return current().cellHeight();
  }

  @Override
  public int columns() {
    return current().columns();
  }

  @Override
  public int rows() {
    return current().rows();
  }

  @Override
  public int firstColumn() {
    return current().firstColumn();
  }

  @Override
  public int firstRow() {
    return current().firstRow();
  }

  @Override
  public double originX() {
    return current().offset().x();
  }

  @Override
  public double originY() {
    return current().offset().y();
  }

  @Override
  public double overhang() {
    current();
    return overhang;
  }

  /** Where every {@link PathFinder} on these shapes keeps its cache. */
  PathCacheSlot paths() {
    if (paths == null) {
      paths = new PathCacheSlot();
    }
    return paths;
  }

  /** An object that stays the same while this layer's cells do, across restores too. */
  Object cellsVersion() {
    current();
    return cells.version();
  }

  /** Whether the layer is known to have nothing in the {@link CellTree} leaf around a cell. */
  boolean isBlankAround(int column, int row) {
    current();
    return cells.leafVersion(column, row) == null;
  }

  private LayerShapes narrowed(String key, Predicate<Cell> test) {
    return narrower.computeIfAbsent(key, unused -> where(test));
  }

  @SuppressWarnings("ReferenceEquality") // A layer is its own identity.
  private MapLayer current() {
    if (revision != terrain.revision()) {
      MapLayer next = ABSENT;
      for (MapLayer candidate : terrain.map().layers()) {
        next = next == ABSENT && candidate.name().equals(name) ? candidate : next;
      }
      if (next != layer) {
        survey(next);
      }
      cells = next == ABSENT ? new CellTree() : terrain.cellsOf(next);
      revision = terrain.revision();
    }
    return layer;
  }

  /** Reads the map as it was made, so that no result depends on what was played and undone. */
  private void survey(MapLayer next) {
    layer = next;
    overhang = 0;
    known.clear();
    Arrays.fill(recent, null);
    next.distinctCells().forEach(cell -> shapesOf(cell, true));
  }

  @SuppressWarnings("ReferenceEquality") // An equal cell only takes the slower way.
  private List<TileShape> shapesOf(Cell cell, boolean surveying) {
    Shaped shaped = recent[cell.digest & (RECENT - 1)];
    if (shaped == null || shaped.cell() != cell) {
      shaped = known.get(cell);
      if (shaped == null) {
        shaped = new Shaped(cell, filter.test(cell) ? make(cell, surveying) : List.of());
        known.put(cell, shaped);
      }
      recent[cell.digest & (RECENT - 1)] = shaped;
    }
    return shaped.shapes();
  }

  private List<TileShape> make(Cell cell, boolean surveying) {
    TileShape given = byValue.get(cell.value());
    if (given != null) {
      return List.of(given);
    }
    List<MapObject> drawn = layer.shapesOf(cell);
    if (drawn.isEmpty()) {
      drawn = List.of(MapObject.box(0, 0, layer.cellWidth(), layer.cellHeight()));
    }
    List<TileShape> shapes = new ArrayList<>();
    for (MapObject shape : drawn) {
      DrawnShape made = new DrawnShape(layer, cell, shape);
      shapes.add(made.toTileShape());
      if (made.overhang() > overhang && !surveying) {
        throw made.unsupported(
            "A shape that reaches further out of its cell than any that the layer began with");
      }
      overhang = Math.max(overhang, made.overhang());
    }
    return shapes;
  }

  private static boolean hasDrawnShapes(Cell cell) {
    Tile tile = cell.tile();
    return tile != null && (!tile.shapes().isEmpty() || hasDrawnShapes(cell.under()));
  }
}
