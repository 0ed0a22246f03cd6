package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.MapReader.FAR;
import static dev.pekoe.tools.maps.MapReader.counted;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.maps.internal.MapData.Header;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Reads a Tiled map. Groups are flattened: each comes before its layers, and passes down to them.
 */
final class TiledMap {
  private final MapReader reader;
  private final ProjectFile source;
  private final JsonPathValue map;
  private final TiledTilesets tilesets = new TiledTilesets();
  private final TiledProperties properties;
  private final TiledCells cells;
  private final TiledObjects objects;
  private final LooseTiles images;

  /** Made last, since the grid of an infinite map is known only when every layer has been read. */
  private final List<Supplier<MapFile.Layer>> layers = new ArrayList<>();

  TiledMap(MapReader reader, ProjectFile source, JsonPathValue map) {
    String orientation = map.at("orientation").text("orthogonal");
    if (!orientation.equals("orthogonal")) {
      throw map.failure(
          "the map is "
              + (orientation.equals("staggered") ? "staggered isometric" : orientation)
              + ", and only orthogonal maps are supported");
    }
    this.reader = reader;
    this.source = source;
    this.map = map;
    properties = new TiledProperties(reader, source);
    cells = new TiledCells(reader, tilesets, map);
    objects = new TiledObjects(reader, properties, source, tilesets);
    for (JsonPathValue entry : map.at("tilesets").items()) {
      tilesets.add(
          entry.at("firstgid").integer(1, Integer.MAX_VALUE),
          TiledTileset.read(reader, properties, source, entry));
    }
    images = new LooseTiles(tilesets.all.size());
    tilesets.all.add(new TiledTileset(source.path(), "", images.tileset(), Map.of()));
  }

  MapFile read() {
    Grid grid = cells.grid();
    String size =
        map.at("infinite").flag(false) ? "infinite" : grid.columns() + " by " + grid.rows();
    reader.describe(
        0,
        "map",
        source.stem(),
        size + ", tiles of " + grid.cellWidth() + " by " + grid.cellHeight());
    addAll(map, 1, new Position(0, 0), Look.PLAIN);
    JsonPathValue background = map.at("backgroundcolor");
    MapFile.Level level =
        new MapFile.Level(
            new Header(
                source.stem(),
                new Position(0, 0),
                cells.bounds(),
                background.isAbsent() ? 0 : MapReader.color(background),
                true),
            Map.of(),
            properties.of(source, map, map.at("class").text("")),
            layers.stream().map(Supplier::get).toList());
    return new MapFile(
        tilesets.all.stream().map(TiledTileset::data).toList(), List.of(level), List.of());
  }

  private void addAll(JsonPathValue parent, int depth, Position offset, Look look) {
    for (JsonPathValue listed : parent.at("layers").items()) {
      JsonPathValue layer =
          new JsonPathValue(
              map.file() + ", layer \"" + listed.at("name").text("") + "\"", "", listed.node());
      Position own = pair(layer, "offset", 0);
      add(
          layer,
          depth,
          new Position(offset.x() + own.x(), offset.y() + own.y()),
          lookOf(look, layer));
    }
  }

  private void add(JsonPathValue layer, int depth, Position offset, Look look) {
    String name = layer.at("name").text("");
    String type = layer.at("type").text();
    boolean tiled = type.equals("tilelayer");
    MapFile.Cells content = tiled ? cells.read(layer) : MapFile.Cells.NONE;
    MapFile.Group group = objects.read(layer, offset);
    String contents =
        switch (type) {
          case "tilelayer" ->
              counted(
                  content.blocks().stream()
                      .flatMapToInt(block -> Arrays.stream(block.cells()))
                      .filter(cell -> cell != 0)
                      .count(),
                  "cell");
          case "objectgroup" -> counted(group.things().size(), "object");
          case "imagelayer" -> addImage(layer, offset, group.decals());
          case "group" -> "a group of " + counted(layer.at("layers").items().size(), "layer");
          default -> {
            layer
                .at("type")
                .require(
                    layer.at("data").isAbsent() && layer.at("chunks").isAbsent(),
                    "tilelayer, since it has cells");
            reader.passOver(layer, "what it holds, since it is of the unknown type " + type);
            yield "unknown";
          }
        };
    if (!layer.at("mode").text("normal").equals("normal")) {
      reader.passOver(layer, "its blend mode. It is drawn in the normal way.");
    }
    reader.describe(depth, "layer", name, contents + (look.opacity() == 0 ? ", hidden" : ""));
    Map<String, Object> values = properties.of(source, layer, layer.at("class").text(""));
    layers.add(
        () ->
            new MapFile.Layer(
                name,
                offset,
                values,
                tiled ? cells.grid() : cells.grid().withNoCells(),
                content,
                Map.of(),
                group,
                look));
    addAll(layer, depth + 1, offset, look);
  }

  private String addImage(JsonPathValue layer, Position offset, List<Decal<MapFile.Cell>> decals) {
    if (layer.at("image").text("").isEmpty() && !layer.at("embedded").flag(false)) {
      return "no image";
    }
    ImageRegion image = TiledTileset.imageOf(reader, source, layer);
    // Before Tiled 0.15, an image layer had an x and a y for its offset.
    Position corner = pair(layer, "", 0);
    Position middle =
        new Position(
            offset.x() + corner.x() + image.width() / 2.0,
            offset.y() + corner.y() + image.height() / 2.0);
    decals.add(
        new Decal<>(-1, images.cellOf(image), middle, image.width(), image.height(), 0, 1, ""));
    return "the image " + layer.at("image").text();
  }

  private Look lookOf(Look above, JsonPathValue layer) {
    int own = layer.at("tintcolor").isAbsent() ? -1 : MapReader.color(layer.at("tintcolor"));
    int tint = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      tint |= ((((own >> shift) & 255) * ((above.tint() >> shift) & 255) + 127) / 255) << shift;
    }
    double opacity = layer.at("visible").flag(true) ? layer.at("opacity").number(0, 1, 1) : 0;
    Position parallax = pair(layer, "parallax", 1);
    String order = map.at("renderorder").text("");
    return new Look(
        above.opacity() * opacity * ((own >>> 24) / 255.0),
        tint,
        new Position(above.parallax().x() * parallax.x(), above.parallax().y() * parallax.y()),
        pair(map, "parallaxorigin", 0),
        1,
        above.mask(),
        order.startsWith("left"),
        order.endsWith("up"),
        layer.at("repeatx").flag(false),
        layer.at("repeaty").flag(false));
  }

  private static Position pair(JsonPathValue holder, String name, double preset) {
    return new Position(
        holder.at(name + "x").number(-FAR, FAR, preset),
        holder.at(name + "y").number(-FAR, FAR, preset));
  }
}
