package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.MapReader.FAR;

import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Grid;
import dev.pekoe.maps.internal.MapData.Header;
import dev.pekoe.maps.internal.MapData.Look;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads an LDtk project. Each level, of each world, is a map. */
final class LdtkProject {
  private static final Position ORIGIN = new Position(0, 0);

  private final MapReader reader;
  private final ProjectFile source;
  private final JsonPathValue root;
  private final LdtkTilesets tilesets;
  private final Map<String, JsonPathValue> definitions = new HashMap<>();

  LdtkProject(MapReader reader, ProjectFile source, JsonPathValue root) {
    this.reader = reader;
    this.source = source;
    this.root = root;
    tilesets = new LdtkTilesets(reader, source, root.at("defs").at("tilesets"));
    Stream.of("layers", "entities")
        .flatMap(kind -> root.at("defs").at(kind).items().stream())
        .forEach(definition -> definitions.put(definition.at("uid").id(), definition));
  }

  MapFile read() {
    List<JsonPathValue> worlds =
        root.at("worlds").items().isEmpty() ? List.of(root) : root.at("worlds").items();
    List<MapFile.Level> levels = new ArrayList<>();
    for (LdtkLayout.Level level : LdtkLayout.of(worlds)) {
      levels.add(level(level));
    }
    if (levels.isEmpty()) {
      throw root.failure("the project has no levels");
    }
    return new MapFile(tilesets.all, levels, List.of());
  }

  private MapFile.Level level(LdtkLayout.Level placed) {
    String name = placed.name();
    JsonPathValue level = placed.json();
    JsonPathValue contents =
        level.at("layerInstances").isAbsent()
            ? reader.open(source.follow(level.at("externalRelPath"), "the level's file"))
            : level;
    Bounds bounds =
        new Bounds(0, 0, level.at("pxWid").number(0, FAR), level.at("pxHei").number(0, FAR));
    reader.describe(
        0, "level", name, (int) bounds.right() + " by " + (int) bounds.bottom() + " pixels");
    List<MapFile.Layer> layers = new ArrayList<>();
    if (!level.at("bgRelPath").isAbsent() && !level.at("__bgPos").isAbsent()) {
      layers.add(background(level));
    }
    List<JsonPathValue> frontFirst = contents.at("layerInstances").items();
    for (int i = frontFirst.size() - 1; i >= 0; i--) {
      layers.add(layer(frontFirst.get(i), bounds));
    }
    int cellSize = root.at("defaultGridSize").integer(1, MapReader.REACH, 16);
    return new MapFile.Level(
        new Header(
            name,
            placed.place(),
            bounds,
            level.at("__bgColor").isAbsent() ? 0 : MapReader.color(level.at("__bgColor")),
            false),
        placed.neighbours(),
        new LdtkEntities(reader, source, tilesets, ORIGIN, cellSize).fieldsOf(contents),
        layers);
  }

  private MapFile.Layer layer(JsonPathValue listed, Bounds level) {
    String name = listed.at("__identifier").text();
    JsonPathValue layer = listed.within("layer \"" + name + "\"");
    JsonPathValue definition =
        definitions.getOrDefault(layer.at("layerDefUid").id(), layer.at("definition"));
    int size = layer.at("__gridSize").integer(1, MapReader.REACH);
    Grid grid =
        new Grid(
            size,
            size,
            0,
            0,
            layer.at("__cWid").integer(0, 1 << 29),
            layer.at("__cHei").integer(0, 1 << 29));
    Position offset =
        new Position(
            layer.at("__pxTotalOffsetX").number(-FAR, FAR, 0),
            layer.at("__pxTotalOffsetY").number(-FAR, FAR, 0));
    MapFile.Group group =
        new LdtkEntities(reader, source, tilesets, offset, size).read(layer, definitions);
    MapFile.Cells cells = MapFile.Cells.NONE;
    String contents = MapReader.counted(group.things().size(), "object");
    if (layer.at("__type").text().equals("Entities")) {
      grid = grid.withNoCells();
    } else {
      LdtkCells read =
          new LdtkCells(
              reader,
              tilesets,
              layer,
              definition,
              grid,
              new Bounds(
                  -offset.x(),
                  -offset.y(),
                  level.right() - offset.x(),
                  level.bottom() - offset.y()));
      cells = read.cells;
      contents = read.description;
    }
    Map<String, Object> valueNames = new TreeMap<>();
    for (JsonPathValue value : definition.at("intGridValues").items()) {
      if (!value.at("identifier").isAbsent()) {
        valueNames.put(
            value.at("identifier").text(), value.at("value").integer(0, Integer.MAX_VALUE));
      }
    }
    Look look = lookOf(layer, definition, level);
    reader.describe(1, "layer", name, contents + (look.opacity() == 0 ? ", hidden" : ""));
    return new MapFile.Layer(name, offset, Map.of(), grid, cells, valueNames, group, look);
  }

  /** A layer that shrinks with distance does so about (0, 0). Others line up at the middle. */
  private static Look lookOf(JsonPathValue layer, JsonPathValue definition, Bounds level) {
    double across = 1 - definition.at("parallaxFactorX").number(-1, 1, 0);
    double down = 1 - definition.at("parallaxFactorY").number(-1, 1, 0);
    boolean shrinks = definition.at("parallaxScaling").flag(true);
    return new Look(
        layer.at("visible").flag(true) ? layer.at("__opacity").number(0, 1, 1) : 0,
        0xffffff,
        new Position(across, down),
        shrinks ? ORIGIN : new Position(level.right() / 2, level.bottom() / 2),
        shrinks ? Math.max(0.01, across) : 1,
        new Position(level.right(), level.bottom()),
        false,
        false,
        false,
        false);
  }

  private MapFile.Layer background(JsonPathValue level) {
    JsonPathValue none = level.at("bgSize");
    ImageRegion image = reader.images.image(source, level.at("bgRelPath"), none, none, none);
    JsonPathValue position = level.at("__bgPos");
    double[] crop =
        position.at("cropRect").items().stream()
            .mapToDouble(number -> number.number(0, FAR))
            .toArray();
    position.at("cropRect").require(crop.length == 4, "four numbers");
    double width = crop[2] * position.at("scale").at(0).number(0, FAR);
    double height = crop[3] * position.at("scale").at(1).number(0, FAR);
    Position middle =
        new Position(
            position.at("topLeftPx").at(0).number(-FAR, FAR) + width / 2,
            position.at("topLeftPx").at(1).number(-FAR, FAR) + height / 2);
    ImageRegion shown =
        new ImageRegion(
            image.image(),
            (int) crop[0],
            (int) crop[1],
            Math.max(1, (int) Math.round(crop[2])),
            Math.max(1, (int) Math.round(crop[3])));
    if (level.at("bgPos").text("").equals("Repeat")) {
      reader.passOver(level, "the repeats of its background. It is drawn once.");
    }
    reader.describe(1, "layer", "(background)", "the image " + level.at("bgRelPath").text());
    return new MapFile.Layer(
        "(background)",
        ORIGIN,
        Map.of(),
        Grid.NONE,
        MapFile.Cells.NONE,
        Map.of(),
        new MapFile.Group(
            List.of(),
            List.of(
                new Decal<>(-1, tilesets.loose.cellOf(shown), middle, width, height, 0, 1, ""))),
        Look.PLAIN);
  }
}
