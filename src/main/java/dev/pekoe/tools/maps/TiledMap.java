package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.Reading.FAR;
import static dev.pekoe.tools.maps.Reading.counted;

import dev.pekoe.graphics.internal.Patch;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Reads a Tiled map. Groups are flattened: each comes before its layers, and passes down to them.
 */
final class TiledMap {
  private final Reading reading;
  private final Source source;
  private final Place map;
  private final TiledTilesets tilesets = new TiledTilesets();
  private final TiledProperties properties;
  private final TiledCells cells;
  private final TiledObjects objects;
  private final LooseTiles images;

  /** Made last, since the grid of an infinite map is known only when every layer has been read. */
  private final List<Supplier<MapFile.Layer>> layers = new ArrayList<>();

  TiledMap(Reading reading, Source source, Place map) {
    String orientation = map.at("orientation").text("orthogonal");
    if (!orientation.equals("orthogonal")) {
      throw map.failure(
          "the map is "
              + (orientation.equals("staggered") ? "staggered isometric" : orientation)
              + ", and only orthogonal maps are supported");
    }
    this.reading = reading;
    this.source = source;
    this.map = map;
    properties = new TiledProperties(reading, source);
    cells = new TiledCells(reading, tilesets, map);
    objects = new TiledObjects(reading, properties, source, tilesets);
    for (Place entry : map.at("tilesets").items()) {
      tilesets.add(
          entry.at("firstgid").integer(1, Integer.MAX_VALUE),
          TiledTileset.read(reading, properties, source, entry));
    }
    images = new LooseTiles(tilesets.all.size());
    tilesets.all.add(new TiledTileset(source.path(), "", images.tileset(), Map.of()));
  }

  MapFile read() {
    MapFile.Grid grid = cells.grid();
    String size =
        map.at("infinite").flag(false) ? "infinite" : grid.columns() + " by " + grid.rows();
    reading.describe(
        0,
        "map",
        source.stem(),
        size + ", tiles of " + grid.cellWidth() + " by " + grid.cellHeight());
    Position origin = pair(map, "parallaxorigin", 0);
    addAll(
        map,
        1,
        new Position(0, 0),
        new MapFile.Shade(1, 0xffffff, new Position(1, 1), origin, 1, new Position(0, 0)));
    Place background = map.at("backgroundcolor");
    MapFile.Level level =
        new MapFile.Level(
            source.stem(),
            new Position(0, 0),
            cells.bounds(),
            background.isAbsent() ? 0 : Reading.color(background),
            true,
            Map.of(),
            properties.of(source, map, map.at("class").text("")),
            layers.stream().map(Supplier::get).toList());
    return new MapFile(
        tilesets.all.stream().map(TiledTileset::data).toList(), List.of(level), List.of());
  }

  private void addAll(Place parent, int depth, Position offset, MapFile.Shade shade) {
    for (Place listed : parent.at("layers").items()) {
      Place layer =
          new Place(
              map.file() + ", layer \"" + listed.at("name").text("") + "\"", "", listed.node());
      Position own = pair(layer, "offset", 0);
      add(
          layer,
          depth,
          new Position(offset.x() + own.x(), offset.y() + own.y()),
          shaded(shade, layer));
    }
  }

  private void add(Place layer, int depth, Position offset, MapFile.Shade shade) {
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
            reading.passOver(layer, "what it holds, since it is of the unknown type " + type);
            yield "unknown";
          }
        };
    if (!layer.at("mode").text("normal").equals("normal")) {
      reading.passOver(layer, "its blend mode. It is drawn in the normal way.");
    }
    reading.describe(depth, "layer", name, contents + (shade.opacity() == 0 ? ", hidden" : ""));
    String direction = map.at("renderorder").text("");
    MapFile.Order order =
        new MapFile.Order(
            direction.startsWith("left"),
            direction.endsWith("up"),
            layer.at("repeatx").flag(false),
            layer.at("repeaty").flag(false));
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
                group.things(),
                shade,
                order,
                group.decals()));
    addAll(layer, depth + 1, offset, shade);
  }

  private String addImage(Place layer, Position offset, List<MapFile.Decal> decals) {
    if (layer.at("image").text("").isEmpty() && !layer.at("embedded").flag(false)) {
      return "no image";
    }
    Patch image = TiledTileset.imageOf(reading, source, layer);
    // Before Tiled 0.15, an image layer had an x and a y for its offset.
    Position corner = pair(layer, "", 0);
    Position middle =
        new Position(
            offset.x() + corner.x() + image.width() / 2.0,
            offset.y() + corner.y() + image.height() / 2.0);
    decals.add(
        new MapFile.Decal(
            -1, images.cellOf(image), middle, image.width(), image.height(), 0, 1, ""));
    return "the image " + layer.at("image").text();
  }

  private static MapFile.Shade shaded(MapFile.Shade above, Place layer) {
    int own = layer.at("tintcolor").isAbsent() ? -1 : Reading.color(layer.at("tintcolor"));
    int tint = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      tint |= ((((own >> shift) & 255) * ((above.tint() >> shift) & 255) + 127) / 255) << shift;
    }
    double opacity = layer.at("visible").flag(true) ? layer.at("opacity").number(0, 1, 1) : 0;
    Position parallax = pair(layer, "parallax", 1);
    return new MapFile.Shade(
        above.opacity() * opacity * ((own >>> 24) / 255.0),
        tint,
        new Position(above.parallax().x() * parallax.x(), above.parallax().y() * parallax.y()),
        above.origin(),
        1,
        above.mask());
  }

  private static Position pair(Place holder, String name, double preset) {
    return new Position(
        holder.at(name + "x").number(-FAR, FAR, preset),
        holder.at(name + "y").number(-FAR, FAR, preset));
  }
}
