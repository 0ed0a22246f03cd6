package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.MapReader.FAR;

import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Outline;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads the entities of one layer, and fields. Points are in cells of {@code cellSize}. */
record LdtkEntities(
    MapReader reader, ProjectFile project, LdtkTilesets tilesets, Position offset, int cellSize) {
  MapFile.Group read(JsonPathValue layer, Map<String, JsonPathValue> definitions) {
    MapFile.Group group = new MapFile.Group(new ArrayList<>(), new ArrayList<>());
    for (JsonPathValue listed : layer.at("entityInstances").items()) {
      String type = listed.at("__identifier").text();
      JsonPathValue entity = listed.within("entity " + type);
      Outline outline = outlineOf(entity);
      Optional<ImageRegion> picture = tilesets.regionOf(entity.at("__tile"));
      JsonPathValue definition =
          definitions.getOrDefault(entity.at("defUid").id(), entity.at("definition"));
      picture.ifPresent(
          region ->
              group
                  .decals()
                  .add(decal(group.things().size(), region, outline, entity, definition)));
      MapFile.Cell cell = picture.map(tilesets.loose::cellOf).orElse(MapFile.Cell.EMPTY);
      group
          .things()
          .add(
              new MapFile.Thing(
                  entity.at("iid").text(""),
                  "",
                  type,
                  MapObject.Shape.BOX,
                  cell,
                  fieldsOf(entity),
                  outline));
    }
    return group;
  }

  /** A field that is null is left out. */
  Map<String, Object> fieldsOf(JsonPathValue holder) {
    Map<String, Object> values = new TreeMap<>();
    for (JsonPathValue listed : holder.at("fieldInstances").items()) {
      String name = listed.at("__identifier").text();
      JsonPathValue field = listed.within("field \"" + name + "\"");
      value(field.at("__type").text(), field.at("__value"))
          .ifPresent(value -> values.put(name, value));
    }
    return values;
  }

  private Optional<Object> value(String type, JsonPathValue value) {
    if (value.isAbsent()) {
      return Optional.empty();
    } else if (type.matches("Array<.*>")) {
      String member = type.substring("Array<".length(), type.length() - 1);
      return Optional.of(
          value.items().stream().flatMap(item -> value(member, item).stream()).toList());
    }
    return Optional.ofNullable(
        switch (type) {
          case "Int" -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
          case "Float" -> value.number(-1e39, 1e39);
          case "Bool" -> value.flag(false);
          case "Color" -> MapReader.color(value);
          case "FilePath" -> project.keyOf(value);
          case "EntityRef" -> value.at("entityIid").text();
          case "Tile" -> tilesets.regionOf(value).map(reader.images::sprite).orElse(null);
          case "Point" ->
              new Position(
                  offset.x() + (value.at("cx").number(-FAR, FAR) + 0.5) * cellSize,
                  offset.y() + (value.at("cy").number(-FAR, FAR) + 0.5) * cellSize);
          default -> value.node().isValueNode() ? value.node().asText() : value.node().toString();
        });
  }

  private Outline outlineOf(JsonPathValue entity) {
    double width = entity.at("width").number(0, FAR);
    double height = entity.at("height").number(0, FAR);
    Position pivot =
        new Position(
            offset.x() + entity.at("px").at(0).number(-FAR, FAR),
            offset.y() + entity.at("px").at(1).number(-FAR, FAR));
    return new Outline(middleOf(entity, pivot, width, height), width, height, 0, pivot, List.of());
  }

  private static Position middleOf(
      JsonPathValue entity, Position pivot, double width, double height) {
    return new Position(
        pivot.x() + (0.5 - entity.at("__pivot").at(0).number(-FAR, FAR)) * width,
        pivot.y() + (0.5 - entity.at("__pivot").at(1).number(-FAR, FAR)) * height);
  }

  private Decal<MapFile.Cell> decal(
      int index,
      ImageRegion region,
      Outline outline,
      JsonPathValue entity,
      JsonPathValue definition) {
    String mode = definition.at("tileRenderMode").text("FitInside");
    double scaleX = outline.width() / region.width();
    double scaleY = outline.height() / region.height();
    if (mode.equals("FitInside") || mode.equals("FullSizeUncropped")) {
      scaleX = mode.equals("FitInside") ? Math.min(scaleX, scaleY) : 1;
      scaleY = scaleX;
    } else if (!mode.equals("Stretch") && (scaleX != 1 || scaleY != 1)) {
      reader.passOver(entity, "its tile's render mode, " + mode + ". The tile is stretched.");
    }
    double width = scaleX * region.width();
    double height = scaleY * region.height();
    return new Decal<>(
        index,
        tilesets.loose.cellOf(region),
        middleOf(entity, outline.pivot(), width, height),
        width,
        height,
        0,
        definition.at("tileOpacity").number(0, 1, 1),
        reader.images.sprite(region));
  }
}
