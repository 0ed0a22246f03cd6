package dev.pekoe.tools.maps;

import dev.pekoe.collision.Bounds;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.maps.internal.MapData.Nudge;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sorts an LDtk layer's list of tiles into cells, and joins them to its IntGrid values. */
final class LdtkCells {
  private static final int FAR = 1 << 29;

  final MapFile.Cells cells;
  final String description;

  private final JsonPathValue layer;
  private final Grid grid;

  /** The point of a tile that lies on the same point of its cell, from 0 to 1 on each axis. */
  private final Position pivot;

  /** The level's edges, measured from the layer's corner. */
  private final Bounds level;

  private final Map<Integer, List<MapFile.Piece>> stacks = new HashMap<>();

  LdtkCells(
      MapReader reader,
      LdtkTilesets tilesets,
      JsonPathValue layer,
      JsonPathValue definition,
      Grid grid,
      Bounds level) {
    this.layer = layer;
    this.grid = grid;
    this.level = level;
    pivot =
        new Position(
            definition.at("tilePivotX").number(0, 1, 0),
            definition.at("tilePivotY").number(0, 1, 0));
    int[] places = new int[reader.allow(layer, 0, 0, grid.columns(), grid.rows())];
    tilesets
        .numberOf(layer.at("__tilesetDefUid"))
        .ifPresent(number -> stack(number, tilesets.all.get(number)));
    List<JsonPathValue> values = layer.at("intGridCsv").items();
    if (!values.isEmpty() && values.size() != places.length) {
      throw layer.failure(
          "its IntGrid has " + values.size() + " cells, but its size needs " + places.length);
    } else if (!layer.at("intGrid").node().isEmpty() && layer.at("intGridCsv").isAbsent()) {
      throw layer.failure("it was saved by an LDtk older than 0.8. Save it with a newer one.");
    }
    Map<MapFile.Cell, Integer> palette = new LinkedHashMap<>();
    int full = 0;
    int valued = 0;
    for (int i = 0; i < places.length; i++) {
      int value = values.isEmpty() ? 0 : values.get(i).integer(0, Integer.MAX_VALUE);
      MapFile.Cell cell = new MapFile.Cell(stacks.getOrDefault(i, List.of()), value);
      places[i] = palette.computeIfAbsent(cell, key -> palette.size());
      full += cell.equals(MapFile.Cell.EMPTY) ? 0 : 1;
      valued += value == 0 ? 0 : 1;
    }
    cells =
        new MapFile.Cells(
            List.copyOf(palette.keySet()),
            List.of(new MapFile.Block(0, 0, grid.columns(), places)));
    description =
        MapReader.counted(full, "cell")
            + (values.isEmpty() || stacks.isEmpty()
                ? ""
                : " (" + valued + " with a value, " + stacks.size() + " with tiles)");
  }

  private void stack(int number, MapFile.Tileset tileset) {
    List<JsonPathValue> tiles =
        Stream.of("autoLayerTiles", "gridTiles")
            .flatMap(list -> layer.at(list).items().stream())
            .toList();
    int size = grid.cellWidth();
    int side = tileset.sheet().first().width();
    // Only where tiles overlap other cells does the order of the whole list matter.
    boolean overlapping =
        side > size
            || tiles.stream()
                .anyMatch(tile -> pixel(tile, 0) % size != 0 || pixel(tile, 1) % size != 0);
    for (int i = 0; i < tiles.size(); i++) {
      JsonPathValue tile = tiles.get(i);
      int flips = tile.at("f").integer(0, 3, 0);
      int left = pixel(tile, 0) + inset(pivot.x(), (flips & 1) != 0, size - side);
      int top = pixel(tile, 1) + inset(pivot.y(), (flips & 2) != 0, size - side);
      int column = Math.floorDiv(pixel(tile, 0), size);
      int row = Math.floorDiv(pixel(tile, 1), size);
      if (column < 0 || column >= grid.columns() || row < 0 || row >= grid.rows()) {
        // A rule's stamp can spill over the edge. What reaches back in goes in the nearest cell.
        if (left >= level.right()
            || top >= level.bottom()
            || left + side <= level.left()
            || top + side <= level.top()) {
          continue;
        }
        column = Math.max(0, Math.min(grid.columns() - 1, column));
        row = Math.max(0, Math.min(grid.rows() - 1, row));
      }
      stacks
          .computeIfAbsent(row * grid.columns() + column, key -> new ArrayList<>())
          .add(
              new MapFile.Piece(
                  number,
                  tile.at("t").integer(0, tileset.sheet().count() - 1),
                  flips,
                  new Nudge(
                      left - column * size,
                      // A game stands a tile on its cell's bottom edge.
                      top + side - (row + 1) * size,
                      tile.at("a").number(0, 1, 1),
                      overlapping ? i : 0)));
    }
  }

  /** How far a tile starts inside its cell. A flip mirrors it about the cell's middle. */
  private static int inset(double pivot, boolean flipped, int spare) {
    return (int) Math.round((flipped ? 1 - pivot : pivot) * spare);
  }

  private static int pixel(JsonPathValue tile, int axis) {
    return tile.at("px").at(axis).integer(-FAR, FAR);
  }
}
