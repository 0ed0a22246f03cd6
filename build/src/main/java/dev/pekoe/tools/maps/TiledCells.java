package dev.pekoe.tools.maps;

import dev.pekoe.collision.Bounds;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/** Reads the tile layers of one map, and works out how far an infinite one reaches. */
final class TiledCells {
  private final MapReader reader;
  private final TiledTilesets tilesets;
  private final boolean infinite;
  private final Grid declared;
  private final IntSummaryStatistics chunkColumns = new IntSummaryStatistics();
  private final IntSummaryStatistics chunkRows = new IntSummaryStatistics();
  private final IntSummaryStatistics usedColumns = new IntSummaryStatistics();
  private final IntSummaryStatistics usedRows = new IntSummaryStatistics();

  TiledCells(MapReader reader, TiledTilesets tilesets, JsonPathValue map) {
    this.reader = reader;
    this.tilesets = tilesets;
    infinite = map.at("infinite").flag(false);
    declared =
        new Grid(
            map.at("tilewidth").integer(1, MapReader.REACH),
            map.at("tileheight").integer(1, MapReader.REACH),
            0,
            0,
            map.at("width").integer(0, Integer.MAX_VALUE),
            map.at("height").integer(0, Integer.MAX_VALUE));
  }

  /** The cells of all the chunks so far, so that every layer of a map has the same. */
  Grid grid() {
    if (chunkColumns.getCount() == 0) {
      return declared;
    }
    return new Grid(
        declared.cellWidth(),
        declared.cellHeight(),
        chunkColumns.getMin(),
        chunkRows.getMin(),
        chunkColumns.getMax() - chunkColumns.getMin(),
        chunkRows.getMax() - chunkRows.getMin());
  }

  Bounds bounds() {
    double width = declared.cellWidth();
    double height = declared.cellHeight();
    return usedColumns.getCount() == 0
        ? new Bounds(0, 0, width * declared.columns(), height * declared.rows())
        : new Bounds(
            width * usedColumns.getMin(),
            height * usedRows.getMin(),
            width * (usedColumns.getMax() + 1),
            height * (usedRows.getMax() + 1));
  }

  MapFile.Cells read(JsonPathValue layer) {
    List<MapFile.Cell> palette = new ArrayList<>(List.of(MapFile.Cell.EMPTY));
    Map<Integer, Integer> placeOfGid = new HashMap<>(Map.of(0, 0));
    List<MapFile.Block> blocks = new ArrayList<>();
    for (MapFile.Block block : blocksOf(layer)) {
      int[] cells = block.cells();
      for (int i = 0; i < cells.length; i++) {
        int column = block.left() + i % block.columns();
        int row = block.top() + i / block.columns();
        cells[i] =
            placeOfGid.computeIfAbsent(
                cells[i],
                gid -> {
                  MapFile.Cell cell =
                      tilesets.cellOf(gid, layer.within("column " + column + ", row " + row));
                  palette.add(cell);
                  return cell.tiles().isEmpty() ? 0 : palette.size() - 1;
                });
        if (infinite && cells[i] != 0) {
          usedColumns.accept(column);
          usedRows.accept(row);
        }
      }
      blocks.add(block);
    }
    return new MapFile.Cells(palette, blocks);
  }

  private List<MapFile.Block> blocksOf(JsonPathValue layer) {
    JsonPathValue data = layer.at("data");
    if (infinite && data.node().isEmpty() && data.node().asText().isBlank()) {
      return layer.at("chunks").items().stream().map(chunk -> block(layer, chunk, chunk)).toList();
    }
    return List.of(block(layer, layer, layer.at("chunk")));
  }

  private MapFile.Block block(JsonPathValue layer, JsonPathValue holder, JsonPathValue corner) {
    int left = corner.at("x").integer(-(1 << 30), 1 << 30, 0);
    int top = corner.at("y").integer(-(1 << 30), 1 << 30, 0);
    int columns = holder.at("width").integer(0, 1 << 29, declared.columns());
    int rows = holder.at("height").integer(0, 1 << 29, declared.rows());
    int count = reader.allow(layer, left, top, columns, rows);
    chunkColumns.accept(left);
    chunkColumns.accept(left + columns);
    chunkRows.accept(top);
    chunkRows.accept(top + rows);
    return new MapFile.Block(left, top, columns, TiledData.gids(layer, holder.at("data"), count));
  }
}
