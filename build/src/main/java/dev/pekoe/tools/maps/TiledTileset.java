package dev.pekoe.tools.maps;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Fit;
import dev.pekoe.maps.internal.MapData.Frame;
import dev.pekoe.maps.internal.MapData.Sheet;
import dev.pekoe.tools.assets.JsonPathValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * One of a map's tilesets.
 *
 * @param file where it is saved, which is the map for an embedded one
 * @param alignment the point of a tile object that its x and y give, such as "bottomleft"
 * @param overlays for a tile, what puts the properties that are set on it over others
 */
record TiledTileset(
    Path file,
    String alignment,
    MapFile.Tileset data,
    Map<Integer, Consumer<Map<String, Object>>> overlays) {
  private static final int LARGEST = 1 << 16;

  static TiledTileset read(
      MapReader reader, TiledProperties properties, ProjectFile holder, JsonPathValue entry) {
    boolean external = !entry.at("source").isAbsent();
    ProjectFile source = external ? holder.follow(entry.at("source"), "the tileset") : holder;
    JsonPathValue file = external ? reader.open(source) : entry;
    String name = file.at("name").text("");
    JsonPathValue set =
        new JsonPathValue(
            holder.key() + ", tileset " + (external ? source.key() : "\"" + name + "\""),
            "",
            file.node());
    Sheet sheet = sheet(reader, source, set);
    List<MapFile.Tile> tiles = new ArrayList<>();
    Map<Integer, Consumer<Map<String, Object>>> overlays = new TreeMap<>();
    TiledObjects shapes = new TiledObjects(reader, properties, source, new TiledTilesets());
    for (Map.Entry<Integer, JsonPathValue> listed : tilesOf(set).entrySet()) {
      int id = listed.getKey();
      JsonPathValue tile = listed.getValue().within("tile " + id);
      if (tile.at("image").isAbsent() && id >= sheet.count()) {
        reader.passOver(tile, "it lies outside the image");
        continue;
      }
      String type = TiledProperties.classOf(tile);
      Consumer<Map<String, Object>> overlay =
          under -> {
            properties.overlay(under, source, tile);
            // Before Tiled 1.2, JSON kept them apart from the tiles.
            properties.overlay(
                under,
                source,
                set.at("tileproperties").at("" + id),
                set.at("tilepropertytypes").at("" + id),
                "");
          };
      overlays.put(id, overlay);
      Map<String, Object> values = properties.defaults(type);
      overlay.accept(values);
      tiles.add(
          new MapFile.Tile(
              id,
              tile.at("image").isAbsent() ? sheet.regionOf(id) : ownImage(reader, source, tile),
              type,
              values,
              shapes.shapes(tile.at("objectgroup")),
              framesOf(tile)));
    }
    MapFile.Tileset data = new MapFile.Tileset(name, sheet, fit(set), tiles);
    for (MapFile.Tile tile : tiles) {
      if (!tile.frames().stream().allMatch(frame -> data.has(frame.id()))) {
        throw set.failure(
            "the animation of tile " + tile.id() + " has a frame that is not one of the tiles");
      }
    }
    return new TiledTileset(
        source.path(), set.at("objectalignment").text("unspecified"), data, overlays);
  }

  static ImageRegion imageOf(MapReader reader, ProjectFile source, JsonPathValue holder) {
    if (holder.at("embedded").flag(false)) {
      throw holder.failure("its image is embedded in the file. Save it as a PNG, and choose that.");
    }
    return reader.images.image(
        source,
        holder.at("image"),
        holder.at("transparentcolor"),
        holder.at("imagewidth"),
        holder.at("imageheight"));
  }

  private static Fit fit(JsonPathValue set) {
    return new Fit(
        set.at("tileoffset").at("x").integer(-LARGEST, LARGEST, 0),
        set.at("tileoffset").at("y").integer(-LARGEST, LARGEST, 0),
        set.at("tilerendersize").text("").equals("grid"),
        set.at("fillmode").text("").equals("preserve-aspect-fit"));
  }

  private static Sheet sheet(MapReader reader, ProjectFile source, JsonPathValue set) {
    int width = set.at("tilewidth").integer(0, LARGEST);
    int height = set.at("tileheight").integer(0, LARGEST);
    if (set.at("image").text("").isEmpty() && !set.at("embedded").flag(false)) {
      return Sheet.NONE;
    }
    ImageRegion image = imageOf(reader, source, set);
    int margin = set.at("margin").integer(0, LARGEST, 0);
    int spacing = set.at("spacing").integer(0, LARGEST, 0);
    // As Tiled does, this goes by the image, and not by the columns that the file gives.
    int columns =
        (image.width() - margin + spacing) / (set.at("tilewidth").integer(1, LARGEST) + spacing);
    int rows =
        (image.height() - margin + spacing) / (set.at("tileheight").integer(1, LARGEST) + spacing);
    if (columns < 1 || rows < 1) {
      throw set.failure("its image " + image.image() + " is smaller than one tile");
    } else if (set.at("columns").integer(0, LARGEST, columns) != columns) {
      reader.passOver(set, "the columns that it gives, since its image now has " + columns);
    }
    ImageRegion first = new ImageRegion(image.image(), margin, margin, width, height);
    return new Sheet(first, spacing, columns, columns * rows);
  }

  private static ImageRegion ownImage(MapReader reader, ProjectFile source, JsonPathValue tile) {
    ImageRegion image = imageOf(reader, source, tile);
    return new ImageRegion(
        image.image(),
        tile.at("x").integer(0, LARGEST, 0),
        tile.at("y").integer(0, LARGEST, 0),
        tile.at("width").integer(1, LARGEST, image.width()),
        tile.at("height").integer(1, LARGEST, image.height()));
  }

  /** Tiled stops on a frame that takes no time. Here it is left out. */
  private static List<Frame> framesOf(JsonPathValue tile) {
    return tile.at("animation").items().stream()
        .map(
            frame ->
                new Frame(
                    frame.at("tileid").integer(0, Integer.MAX_VALUE),
                    frame.at("duration").integer(0, Integer.MAX_VALUE)))
        .filter(frame -> frame.milliseconds() > 0)
        .toList();
  }

  /** Before Tiled 1.2, JSON has tables by id. */
  private static Map<Integer, JsonPathValue> tilesOf(JsonPathValue set) {
    Map<Integer, JsonPathValue> tiles = new TreeMap<>();
    JsonPathValue listed = set.at("tiles");
    TreeSet<String> ids = new TreeSet<>();
    listed.node().fieldNames().forEachRemaining(ids::add);
    set.at("tileproperties").node().fieldNames().forEachRemaining(ids::add);
    ids.forEach(id -> tiles.put(TiledData.gid(set, id) & Integer.MAX_VALUE, listed.at(id)));
    if (!listed.node().isObject()) {
      listed.items().forEach(tile -> tiles.put(tile.at("id").integer(0, Integer.MAX_VALUE), tile));
    }
    return tiles;
  }
}
