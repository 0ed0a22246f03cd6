package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.MapReader.FAR;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pekoe.maps.MapObject.Shape;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Outline;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Reads objects, with what their templates and their tiles give them. */
final class TiledObjects {
  /** What an object has before its own values. */
  private record Template(
      ObjectNode fields, MapFile.Cell cell, Consumer<Map<String, Object>> overlay) {}

  private final MapReader reader;
  private final TiledProperties properties;
  private final ProjectFile source;
  private final TiledTilesets tilesets;
  private final Map<Path, Template> templates = new HashMap<>();

  TiledObjects(
      MapReader reader, TiledProperties properties, ProjectFile source, TiledTilesets tilesets) {
    this.reader = reader;
    this.properties = properties;
    this.source = source;
    this.tilesets = tilesets;
  }

  List<MapFile.Thing> shapes(JsonPathValue group) {
    for (JsonPathValue shape : group.at("objects").items()) {
      // A template could name this very tileset, and so have it read without end.
      if (!shape.at("template").isAbsent()) {
        throw shape.failure("a collision shape comes from a template. Detach it in Tiled.");
      }
    }
    return read(group, new Position(0, 0)).things();
  }

  MapFile.Group read(JsonPathValue layer, Position offset) {
    MapFile.Group group = new MapFile.Group(new ArrayList<>(), new ArrayList<>());
    for (JsonPathValue listed : layer.at("objects").items()) {
      add(listed.within("object " + listed.at("id").id()), offset, group);
    }
    if (!layer.at("draworder").text("").equals("index")) {
      group
          .decals()
          .sort(
              Comparator.comparingDouble(
                  decal -> group.things().get(decal.object()).outline().pivot().y()));
    }
    return group;
  }

  private void add(JsonPathValue own, Position offset, MapFile.Group group) {
    Template template = templateOf(own);
    own.require(own.node().isObject(), "an object");
    JsonPathValue object =
        new JsonPathValue(
            own.file(), "", template.fields().deepCopy().setAll((ObjectNode) own.node()));
    MapFile.Cell cell =
        own.at("gid").isAbsent()
            ? template.cell()
            : tilesets.cellOf(TiledData.gid(own, own.at("gid").id()), own);
    Anchor anchor =
        new Anchor(
            new Position(
                offset.x() + object.at("x").number(-FAR, FAR, 0),
                offset.y() + object.at("y").number(-FAR, FAR, 0)),
            object.at("rotation").number(-FAR, FAR, 0) / 180 * Math.PI);
    String type = TiledProperties.classOf(own);
    type =
        type.isEmpty()
            ? TiledProperties.classOf(new JsonPathValue(own.file(), "", template.fields()))
            : type;
    Consumer<Map<String, Object>> ofTile = values -> {};
    Shape shape = shapeOf(object);
    Outline outline;
    if (cell.tiles().isEmpty()) {
      outline = outline(object, shape, anchor);
    } else {
      TiledTileset tileset = tilesets.all.get(cell.tiles().get(0).tileset());
      MapFile.Tile tile = tileset.data().tile(cell.tiles().get(0).id());
      type = type.isEmpty() ? tile.type() : type;
      ofTile = tileset.overlays().getOrDefault(tile.id(), ofTile);
      outline = tileBox(object, tileset.alignment(), tile, anchor);
      if (object.at("visible").flag(true)) {
        group
            .decals()
            .add(decal(group.things().size(), cell, outline, object.at("opacity").number(0, 1, 1)));
      }
    }
    // As in Tiled, only the object's class gives defaults, even where its tile has another.
    Map<String, Object> values = properties.defaults(type);
    ofTile.accept(values);
    if (!object.at("text").isAbsent()) {
      values.put("text", object.at("text").at("text").node().asText());
      reader.passOver(own, "its text is not drawn. It is the object's property \"text\".");
    }
    template.overlay().accept(values);
    properties.overlay(values, source, own);
    String id = own.at("id").id();
    group
        .things()
        .add(new MapFile.Thing(id, object.at("name").text(""), type, shape, cell, values, outline));
  }

  private Template templateOf(JsonPathValue object) {
    if (object.at("template").isAbsent()) {
      return new Template(JsonNodeFactory.instance.objectNode(), MapFile.Cell.EMPTY, values -> {});
    }
    ProjectFile file = source.follow(object.at("template"), "the template");
    return templates.computeIfAbsent(
        file.path(),
        path -> {
          JsonPathValue root =
              new JsonPathValue(
                  object.file() + ", template " + file.key(), "", reader.open(file).node());
          JsonPathValue fields = root.at("object");
          fields.require(fields.node().isObject(), "an object");
          return new Template(
              (ObjectNode) fields.node(),
              fields.at("gid").isAbsent()
                  ? MapFile.Cell.EMPTY
                  : tilesets.cellOfTemplate(reader, properties, file, root),
              values -> properties.overlay(values, file, fields));
        });
  }

  private static Shape shapeOf(JsonPathValue object) {
    for (Shape shape : Shape.values()) {
      JsonPathValue mark = object.at(shape.name().toLowerCase(Locale.ROOT));
      if (mark.node().isArray() || mark.node().asBoolean()) {
        return shape;
      }
    }
    return Shape.BOX;
  }

  private static Outline outline(JsonPathValue object, Shape shape, Anchor anchor) {
    if (shape != Shape.POLYGON && shape != Shape.POLYLINE) {
      double width = object.at("width").number(0, FAR, 0);
      double height = object.at("height").number(0, FAR, 0);
      return new Outline(
          anchor.at(width / 2, height / 2),
          width,
          height,
          anchor.angle(),
          anchor.place(),
          List.of());
    }
    JsonPathValue listed = object.at(shape.name().toLowerCase(Locale.ROOT));
    listed.require(!listed.items().isEmpty(), "a list of points");
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    List<Position> vertices = new ArrayList<>();
    for (JsonPathValue point : listed.items()) {
      double x = point.at("x").number(-FAR, FAR);
      double y = point.at("y").number(-FAR, FAR);
      xs.accept(x);
      ys.accept(y);
      vertices.add(anchor.at(x, y));
    }
    return new Outline(
        anchor.at((xs.getMin() + xs.getMax()) / 2, (ys.getMin() + ys.getMax()) / 2),
        xs.getMax() - xs.getMin(),
        ys.getMax() - ys.getMin(),
        anchor.angle(),
        anchor.place(),
        vertices);
  }

  private static Outline tileBox(
      JsonPathValue object, String alignment, MapFile.Tile tile, Anchor anchor) {
    double width = object.at("width").number(0, FAR, 0);
    double height = object.at("height").number(0, FAR, 0);
    width = width == 0 ? tile.region().width() : width;
    height = height == 0 ? tile.region().height() : height;
    String point = alignment.equals("unspecified") ? "bottomleft" : alignment;
    double across = point.endsWith("left") ? 0.5 : point.endsWith("right") ? -0.5 : 0;
    double down = point.startsWith("top") ? 0.5 : point.startsWith("bottom") ? -0.5 : 0;
    return new Outline(
        anchor.at(across * width, down * height),
        width,
        height,
        anchor.angle(),
        anchor.place(),
        List.of());
  }

  private Decal<MapFile.Cell> decal(int index, MapFile.Cell cell, Outline outline, double opacity) {
    MapFile.Tileset tileset = tilesets.all.get(cell.tiles().get(0).tileset()).data();
    MapFile.Tile tile = tileset.tile(cell.tiles().get(0).id());
    double scaleX = outline.width() / tile.region().width();
    double scaleY = outline.height() / tile.region().height();
    if (tileset.fit().keepsProportions()) {
      scaleX = Math.min(scaleX, scaleY);
      scaleY = scaleX;
    }
    return new Decal<>(
        index,
        cell,
        new Anchor(outline.middle(), outline.angle())
            .at(tileset.fit().offsetX() * scaleX, tileset.fit().offsetY() * scaleY),
        scaleX * tile.region().width(),
        scaleY * tile.region().height(),
        outline.angle(),
        opacity,
        reader.images.sprite(tileset, tile));
  }
}
