package dev.pekoe.maps;

import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a map, as it was made: cells, objects, an image, or a group that holds nothing
 * itself. It never changes; {@link Terrain} has the cells in play. The cell in column 0 and row 0
 * has its top left corner at the layer's offset.
 */
public final class MapLayer {
  /** Says what each cell of a new layer holds. */
  @FunctionalInterface
  public interface Filling {
    /** It is asked once for each cell, row by row. */
    Cell at(int column, int row);
  }

  /** What a layer holds. */
  record Content(
      Grid grid,
      CellTree cells,
      MapProperties valueNames,
      List<MapObject> objects,
      List<Decal<Cell>> decals) {}

  final Content content;
  final Look look;
  private final String name;
  private final Position offset;
  private final MapProperties properties;

  /** Filled on first use. Threads may race to do so, and each gets an equal, immutable list. */
  private @Nullable List<Cell> distinctCells;

  MapLayer(String name, Position offset, MapProperties properties, Content content, Look look) {
    this.name = name;
    this.offset = offset;
    this.properties = properties;
    this.content = content;
    this.look = look;
  }

  /** A layer of square cells, with up to 32,768 columns and as many rows. */
  public static MapLayer ofCells(
      String name, int cellSize, int columns, int rows, Filling filling) {
    if (cellSize < 1 || Math.min(columns, rows) < 0 || Math.max(columns, rows) > CellTree.REACH) {
      throw new IllegalArgumentException(
          "The layer " + name + " needs a cell size above 0, and 0 to 32768 columns and rows");
    }
    CellTree cells = new CellTree();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Cell cell = filling.at(column, row);
        if (!cell.isEmpty()) {
          cells.set(column, row, cell);
        }
      }
    }
    return of(name, new Grid(cellSize, cellSize, 0, 0, columns, rows), cells, List.of());
  }

  /** A layer drawn in text, with a line for each row. Spaces and dots are empty. */
  public static MapLayer ofText(
      String name, int cellSize, Map<Character, Cell> legend, String... lines) {
    int columns = 0;
    for (String line : lines) {
      columns = Math.max(columns, line.length());
    }
    Filling filling =
        (column, row) -> {
          char sign = column < lines[row].length() ? lines[row].charAt(column) : ' ';
          if (!legend.containsKey(sign) && sign != ' ' && sign != '.') {
            throw new IllegalArgumentException(
                "The legend of " + name + " lacks the " + sign + " of row " + row);
          }
          return legend.getOrDefault(sign, Cell.EMPTY);
        };
    return ofCells(name, cellSize, columns, lines.length, filling);
  }

  /** A layer of objects. */
  public static MapLayer ofObjects(String name, List<MapObject> objects) {
    return of(name, Grid.NONE, new CellTree(), List.copyOf(objects));
  }

  private static MapLayer of(String name, Grid grid, CellTree cells, List<MapObject> objects) {
    Content content = new Content(grid, cells, MapProperties.NONE, objects, List.of());
    return new MapLayer(name, new Position(0, 0), MapProperties.NONE, content, Look.PLAIN);
  }

  /** A copy with one more property. */
  public MapLayer with(String property, Object value) {
    return new MapLayer(name, offset, properties.with(property, value), content, look);
  }

  /** A copy whose cells start at another place. */
  public MapLayer withOffset(double x, double y) {
    return new MapLayer(name, new Position(x, y), properties, content, look);
  }

  /** Its name, which need not be unique. */
  public String name() {
    return name;
  }

  /** Its properties. */
  public MapProperties properties() {
    return properties;
  }

  /** Whether it is drawn: neither it nor any of its groups is hidden. */
  public boolean isVisible() {
    return look.opacity() > 0;
  }

  /** Where its cells start, with the offsets of its groups. Its objects have it added already. */
  public Position offset() {
    return offset;
  }

  /** The width of a cell. */
  public int cellWidth() {
    return content.grid().cellWidth();
  }

  /** The height of a cell. */
  public int cellHeight() {
    return content.grid().cellHeight();
  }

  /** Its leftmost column, which is 0 unless the map is infinite. */
  public int firstColumn() {
    return content.grid().firstColumn();
  }

  /** Its top row, which is 0 unless the map is infinite. */
  public int firstRow() {
    return content.grid().firstRow();
  }

  /** How many columns it has: 0, unless it is a layer of cells. */
  public int columns() {
    return content.grid().columns();
  }

  /** How many rows it has. */
  public int rows() {
    return content.grid().rows();
  }

  /** Whether it has a cell at a place, full or empty. */
  public boolean contains(int column, int row) {
    return column >= firstColumn()
        && column < firstColumn() + columns()
        && row >= firstRow()
        && row < firstRow() + rows();
  }

  /** The column that a world x lies in, which may be outside the layer. */
  public int columnAt(double x) {
    return Maths.floor((x - offset.x()) / cellWidth());
  }

  /** The row that a world y lies in, which may be outside the layer. */
  public int rowAt(double y) {
    return Maths.floor((y - offset.y()) / cellHeight());
  }

  /** The middle of a cell in the world. */
  public Position middleOf(int column, int row) {
    return new Position(
        offset.x() + (column + 0.5) * cellWidth(), offset.y() + (row + 0.5) * cellHeight());
  }

  /** A cell as the map was made. Outside the layer it is empty. */
  public Cell cell(int column, int row) {
    return content.cells().get(column, row);
  }

  /** The value that has a name in an IntGrid layer. Throws if none has. */
  public int valueNamed(String name) {
    return content.valueNames().get(name, Integer.class);
  }

  /**
   * The collision shapes of a cell's tiles, flipped and placed as their pictures are in this layer,
   * and measured from the cell's top left corner.
   */
  public List<MapObject> shapesOf(Cell cell) {
    Tile tile = cell.tile();
    if (tile == null) {
      return new ArrayList<>();
    }
    List<MapObject> shapes = shapesOf(cell.under());
    Placement placement = Placement.of(tile, cell, cellWidth(), cellHeight());
    tile.shapes().forEach(shape -> shapes.add(placement.place(shape)));
    return shapes;
  }

  /** Its objects, in the order of the file. */
  public List<MapObject> objects() {
    return content.objects();
  }

  /** Each different cell that the layer was made with, once. */
  List<Cell> distinctCells() {
    List<Cell> distinct = distinctCells;
    if (distinct == null) {
      Map<Cell, Cell> seen = new HashMap<>();
      List<Cell> found = new ArrayList<>();
      content
          .cells()
          .forEach(
              cell -> {
                if (seen.put(cell, cell) == null) {
                  found.add(cell);
                }
              });
      distinct = List.copyOf(found);
      distinctCells = distinct;
    }
    return distinct;
  }

  @Override
  public String toString() {
    return name;
  }
}
