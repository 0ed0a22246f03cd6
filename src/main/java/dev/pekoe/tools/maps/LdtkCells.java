package dev.pekoe.tools.maps;

import dev.pekoe.tools.assets.Place;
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

  private final Place layer;
  private final MapFile.Grid grid;
  private final Map<Integer, List<MapFile.Piece>> stacks = new HashMap<>();

  LdtkCells(Reading reading, LdtkTilesets tilesets, Place layer, MapFile.Grid grid) {
    this.layer = layer;
    this.grid = grid;
    int[] places = new int[reading.allow(layer, 0, 0, grid.columns(), grid.rows())];
    tilesets
        .numberOf(layer.at("__tilesetDefUid"))
        .ifPresent(number -> stack(number, tilesets.all.get(number)));
    List<Place> values = layer.at("intGridCsv").items();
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
        Reading.counted(full, "cell")
            + (values.isEmpty() || stacks.isEmpty()
                ? ""
                : " (" + valued + " with a value, " + stacks.size() + " with tiles)");
  }

  private void stack(int number, MapFile.Tileset tileset) {
    List<Place> tiles =
        Stream.of("autoLayerTiles", "gridTiles")
            .flatMap(list -> layer.at(list).items().stream())
            .toList();
    int size = grid.cellWidth();
    // Only where tiles overlap other cells does the order of the whole list matter.
    boolean overlapping =
        tileset.first().width() > size
            || tiles.stream()
                .anyMatch(tile -> pixel(tile, 0) % size != 0 || pixel(tile, 1) % size != 0);
    for (int i = 0; i < tiles.size(); i++) {
      Place tile = tiles.get(i);
      int column = Math.max(0, Math.min(grid.columns() - 1, Math.floorDiv(pixel(tile, 0), size)));
      int row = Math.max(0, Math.min(grid.rows() - 1, Math.floorDiv(pixel(tile, 1), size)));
      stacks
          .computeIfAbsent(row * grid.columns() + column, key -> new ArrayList<>())
          .add(
              new MapFile.Piece(
                  number,
                  tile.at("t").integer(0, tileset.count() - 1),
                  tile.at("f").integer(0, 3, 0),
                  pixel(tile, 0) - column * size,
                  // A game stands a tile on its cell's bottom edge, and LDtk hangs it from the top.
                  pixel(tile, 1) - row * size + tileset.first().height() - size,
                  tile.at("a").number(0, 1, 1),
                  overlapping ? i : 0));
    }
  }

  private static int pixel(Place tile, int axis) {
    return tile.at("px").at(axis).integer(-FAR, FAR);
  }
}
