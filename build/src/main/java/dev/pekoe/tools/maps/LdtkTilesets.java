package dev.pekoe.tools.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Sheet;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** An LDtk project's tilesets, by their uids. That of the editor's own icons has no image. */
final class LdtkTilesets {
  private static final int LARGEST = 1 << 15;

  final List<MapFile.Tileset> all = new ArrayList<>();
  final LooseTiles loose;
  private final Map<String, Optional<Integer>> numberByUid = new HashMap<>();

  LdtkTilesets(MapReader reader, ProjectFile source, JsonPathValue definitions) {
    for (JsonPathValue listed : definitions.items()) {
      String name = listed.at("identifier").text();
      JsonPathValue set = listed.within("tileset \"" + name + "\"");
      if (set.at("relPath").isAbsent()) {
        reader.passOver(set, "it has no image file, so its tiles are left out");
        numberByUid.put(set.at("uid").id(), Optional.empty());
      } else {
        numberByUid.put(set.at("uid").id(), Optional.of(all.size()));
        ImageRegion image =
            reader.images.image(
                source, set.at("relPath"), set.at("transparent"), set.at("pxWid"), set.at("pxHei"));
        all.add(read(name, set, image.image()));
      }
    }
    loose = new LooseTiles(all.size());
    all.add(loose.tileset());
  }

  Optional<Integer> numberOf(JsonPathValue uid) {
    uid.require(uid.isAbsent() || numberByUid.containsKey(uid.id()), "the uid of a tileset");
    return numberByUid.getOrDefault(uid.id(), Optional.empty());
  }

  /** The rectangle of a tileset that an entity or a field shows. */
  Optional<ImageRegion> regionOf(JsonPathValue rectangle) {
    return numberOf(rectangle.at("tilesetUid"))
        .map(
            number ->
                new ImageRegion(
                    all.get(number).sheet().first().image(),
                    rectangle.at("x").integer(0, LARGEST),
                    rectangle.at("y").integer(0, LARGEST),
                    rectangle.at("w").integer(1, LARGEST),
                    rectangle.at("h").integer(1, LARGEST)));
  }

  private static MapFile.Tileset read(String name, JsonPathValue set, String image) {
    int size = set.at("tileGridSize").integer(1, LARGEST);
    int padding = set.at("padding").integer(0, LARGEST, 0);
    int spacing = set.at("spacing").integer(0, LARGEST, 0);
    int step = size + spacing;
    int columns =
        set.at("__cWid")
            .integer(
                1,
                LARGEST,
                Math.max(1, (set.at("pxWid").integer(0, LARGEST) - 2 * padding + step - 1) / step));
    int rows =
        set.at("__cHei")
            .integer(
                1,
                LARGEST,
                Math.max(1, (set.at("pxHei").integer(0, LARGEST) - 2 * padding + step - 1) / step));
    Map<Integer, Map<String, Object>> properties = new TreeMap<>();
    for (JsonPathValue tag : set.at("enumTags").items()) {
      for (JsonPathValue id : tag.at("tileIds").items()) {
        propertiesOf(id, properties).put(tag.at("enumValueId").text(), true);
      }
    }
    for (JsonPathValue data : set.at("customData").items()) {
      propertiesOf(data.at("tileId"), properties).put("data", data.at("data").node().asText());
    }
    List<MapFile.Tile> tiles = new ArrayList<>();
    Sheet sheet =
        new Sheet(
            new ImageRegion(image, padding, padding, size, size), spacing, columns, columns * rows);
    properties.forEach(
        (id, values) ->
            tiles.add(new MapFile.Tile(id, sheet.regionOf(id), "", values, List.of(), List.of())));
    return new MapFile.Tileset(name, sheet, Fit.PLAIN, tiles);
  }

  private static Map<String, Object> propertiesOf(
      JsonPathValue id, Map<Integer, Map<String, Object>> byId) {
    return byId.computeIfAbsent(id.integer(0, Integer.MAX_VALUE), key -> new TreeMap<>());
  }
}
