package dev.pekoe.tools.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A tileset for the pictures that are in none: image layers, and LDtk's entities. */
final class LooseTiles {
  private final int number;
  private final Map<ImageRegion, Integer> ids = new LinkedHashMap<>();
  private final List<MapFile.Tile> tiles = new ArrayList<>();

  /** It has this place among the file's tilesets. */
  LooseTiles(int number) {
    this.number = number;
  }

  MapFile.Cell cellOf(ImageRegion region) {
    int id = ids.computeIfAbsent(region, key -> tiles.size());
    if (id == tiles.size()) {
      tiles.add(MapFile.Tile.plain(id, region));
    }
    return MapFile.Cell.of(number, id, 0);
  }

  /** It gains the tiles that are asked for later. */
  MapFile.Tileset tileset() {
    return new MapFile.Tileset("", Sheet.NONE, Fit.PLAIN, tiles);
  }
}
