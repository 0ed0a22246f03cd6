package dev.pekoe.tools.maps;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A map's tilesets, and the tile that each gid means. */
final class TiledTilesets {
  /** Three flips, and one that only hexagonal maps use. */
  private static final int FLAGS = 0xf0000000;

  final List<TiledTileset> all = new ArrayList<>();
  private final TreeMap<Integer, Integer> numberByFirstGid = new TreeMap<>();

  void add(int firstGid, TiledTileset tileset) {
    numberByFirstGid.put(firstGid, all.size());
    all.add(tileset);
  }

  MapFile.Cell cellOf(int gid, JsonPathValue where) {
    int plain = gid & ~FLAGS;
    Map.Entry<Integer, Integer> entry = numberByFirstGid.floorEntry(plain);
    if (plain == 0) {
      return MapFile.Cell.EMPTY;
    } else if (entry == null) {
      throw where.failure("it uses tile " + plain + ", which is in none of the map's tilesets");
    }
    return cellOf(entry.getValue(), plain - entry.getKey(), gid, where);
  }

  /** A template's gid counts from its own entry for a tileset, which the map may lack. */
  MapFile.Cell cellOfTemplate(
      MapReader reader, TiledProperties properties, ProjectFile template, JsonPathValue root) {
    JsonPathValue entry = root.at("tileset");
    ProjectFile source = template.follow(entry.at("source"), "the tileset");
    int number = all.stream().map(TiledTileset::file).toList().indexOf(source.path());
    if (number < 0) {
      number = all.size();
      all.add(TiledTileset.read(reader, properties, template, entry));
    }
    int gid = TiledData.gid(root, root.at("object").at("gid").id());
    return cellOf(number, (gid & ~FLAGS) - entry.at("firstgid").integer(1, ~FLAGS), gid, root);
  }

  private MapFile.Cell cellOf(int number, int id, int gid, JsonPathValue where) {
    MapFile.Tileset tileset = all.get(number).data();
    if (!tileset.has(id)) {
      throw where.failure(
          "it uses tile "
              + id
              + " of the tileset \""
              + tileset.name()
              + "\", which has no such tile");
    }
    int flips =
        ((gid & 0x80000000) == 0 ? 0 : DrawState.FLIP_ACROSS)
            | ((gid & 0x40000000) == 0 ? 0 : DrawState.FLIP_DOWN)
            | ((gid & 0x20000000) == 0 ? 0 : DrawState.FLIP_DIAGONAL);
    return MapFile.Cell.of(number, id, flips);
  }
}
