package dev.pekoe.maps;

import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import dev.pekoe.maps.internal.MapData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes the objects that a {@link Terrain} keeps in a snapshot as bytes, and reads them. A game
 * may compare maps, layers and tiles with {@code ==}, so those are looked up again and never
 * copied.
 */
final class KeptByTerrain {
  private static final int MAP = 0;
  private static final int LAYER = 1;
  private static final int NAMES = 2;
  private static final int NO_TILE = 0;
  private static final int TILE_OF_SET = 1;
  private static final int CHANGED_TILE = 2;

  /** The cells that one layer of a map had. */
  static final class Layer {
    final TileMap map;
    final int number;
    final CellTree cells;

    Layer(TileMap map, int number, CellTree cells) {
      this.map = map;
      this.number = number;
      this.cells = cells;
    }
  }

  private KeptByTerrain() {}

  static void write(Object kept, StateOutput out) {
    if (kept instanceof TileMap map) {
      out.bytes.number(MAP);
      writeMap(map, out);
    } else if (kept instanceof Layer layer) {
      out.bytes.number(LAYER);
      writeLayer(layer, out);
    } else {
      List<?> names = (List<?>) kept;
      out.bytes.number(NAMES).number(names.size());
      names.forEach(name -> out.writeString((String) name));
    }
  }

  static Object read(StateInput in) {
    int kind = in.bytes.number();
    if (kind != NAMES) {
      return kind == MAP ? readMap(in) : readLayer(in);
    }
    List<String> names = new ArrayList<>();
    for (int left = in.bytes.number(); left > 0; left--) {
      names.add(Objects.requireNonNull(in.readString()));
    }
    return names;
  }

  private static void writeMap(TileMap map, StateOutput out) {
    String key = map.fileKey();
    out.writeString(key);
    if (key == null) {
      out.reference(map);
    } else {
      out.bytes.number(TileMap.loadAll(key).indexOf(map));
    }
  }

  private static TileMap readMap(StateInput in) {
    String key = in.readString();
    return key == null ? (TileMap) in.reference() : TileMap.loadAll(key).get(in.bytes.number());
  }

  /** Only the cells that have changed are written. */
  private static void writeLayer(Layer layer, StateOutput out) {
    writeMap(layer.map, out);
    out.bytes.number(layer.number).number(layer.cells.reach);
    layer.cells.forEachChangeSince(
        originalCells(layer.map, layer.number),
        (column, row, cell) -> {
          out.writeBoolean(true);
          out.bytes.signed(column).signed(row);
          writeCell(cell, out);
        });
    out.writeBoolean(false);
  }

  private static Layer readLayer(StateInput in) {
    TileMap map = readMap(in);
    int number = in.bytes.number();
    CellTree cells = originalCells(map, number).copy();
    cells.reach = in.bytes.number();
    while (in.readBoolean()) {
      cells.set(in.bytes.signed(), in.bytes.signed(), readCell(in));
    }
    return new Layer(map, number, cells);
  }

  private static CellTree originalCells(TileMap map, int layer) {
    return map.layers().get(layer).content.cells();
  }

  private static void writeCell(Cell cell, StateOutput out) {
    Tile tile = cell.tile();
    if (tile == null) {
      out.bytes.number(NO_TILE);
    } else if (tile.tileset().isOwn(tile)) {
      out.bytes.number(TILE_OF_SET);
      out.reference(tile.tileset());
      out.bytes.number(tile.id());
    } else {
      out.bytes.number(CHANGED_TILE);
      out.reference(tile);
    }
    out.bytes.number(cell.flips).signed(cell.value());
    out.bytes.signed(cell.nudge.x()).signed(cell.nudge.y());
    out.writeDouble(cell.nudge.opacity());
    out.bytes.signed(cell.nudge.pass());
    out.writeBoolean(!cell.under().isEmpty());
    if (!cell.under().isEmpty()) {
      writeCell(cell.under(), out);
    }
  }

  private static Cell readCell(StateInput in) {
    Tile tile =
        switch (in.bytes.number()) {
          case NO_TILE -> null;
          case TILE_OF_SET -> ((Tileset) in.reference()).tile(in.bytes.number());
          default -> (Tile) in.reference();
        };
    return new Cell(
        tile,
        in.bytes.number(),
        in.bytes.signed(),
        new MapData.Nudge(in.bytes.signed(), in.bytes.signed(), in.readDouble(), in.bytes.signed()),
        in.readBoolean() ? readCell(in) : null);
  }
}
