package dev.pekoe.tools.maps;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pekoe.tools.assets.JsonPathValue;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads Tiled's properties. A class saves only what was set; the rest is in the project file. */
final class TiledProperties {
  private record ClassType(ProjectFile source, List<JsonPathValue> members) {}

  private final MapReader reader;
  private final Map<String, ClassType> classes = new HashMap<>();
  private final List<String> opened = new ArrayList<>();

  /** Takes the classes of the nearest project file in the map's folder or above it. */
  TiledProperties(MapReader reader, ProjectFile map) {
    this.reader = reader;
    projectOf(map)
        .ifPresent(
            project -> {
              for (JsonPathValue type : reader.open(project).at("propertyTypes").items()) {
                String name = type.at("name").text("");
                classes.put(
                    name,
                    new ClassType(
                        project, type.within("class \"" + name + "\"").at("members").items()));
              }
            });
  }

  /** The class of an object or a tile, which Tiled 1.9 alone calls by that name. */
  static String classOf(JsonPathValue holder) {
    String type = holder.at("type").text("");
    return type.isEmpty() ? holder.at("class").text("") : type;
  }

  /** Those that are set on something, over the defaults of a class. */
  Map<String, Object> of(ProjectFile source, JsonPathValue holder, String className) {
    Map<String, Object> values = defaults(className);
    overlay(values, source, holder);
    return values;
  }

  /** Puts those that are set on something over others. One that is set to nothing removes one. */
  void overlay(Map<String, Object> values, ProjectFile source, JsonPathValue holder) {
    overlay(values, source, holder.at("properties"), holder.at("propertytypes"), "");
  }

  Map<String, Object> defaults(String className) {
    Map<String, Object> values = new TreeMap<>();
    ClassType type = classes.get(className);
    // A class cannot hold itself, though a file that was edited by hand could say so.
    if (type != null && !opened.contains(className)) {
      opened.add(className);
      type.members().forEach(member -> put(values, type.source(), member));
      opened.remove(className);
    }
    return values;
  }

  /** A list has each type beside its value. A table has them apart, or in its class, or not. */
  void overlay(
      Map<String, Object> values,
      ProjectFile source,
      JsonPathValue given,
      JsonPathValue types,
      String className) {
    if (!given.node().isObject()) {
      given.items().forEach(property -> put(values, source, property));
      return;
    }
    for (Map.Entry<String, JsonNode> member : given.node().properties()) {
      String name = member.getKey();
      Optional<JsonPathValue> declared =
          Stream.ofNullable(classes.get(className))
              .flatMap(type -> type.members().stream())
              .filter(one -> one.at("name").text("").equals(name))
              .findFirst();
      String type = declared.map(one -> one.at("type")).orElse(types.at(name)).text("");
      values.remove(name);
      value(source, given.at(name), type, declared.map(TiledProperties::customType).orElse(""))
          .ifPresent(value -> values.put(name, value));
    }
  }

  private void put(Map<String, Object> values, ProjectFile source, JsonPathValue property) {
    String name = property.at("name").text();
    values.remove(name);
    typed(source, property.within("property \"" + name + "\""))
        .ifPresent(value -> values.put(name, value));
  }

  private Optional<Object> typed(ProjectFile source, JsonPathValue property) {
    return value(source, property.at("value"), property.at("type").text(""), customType(property));
  }

  /** With no value, each type is what Tiled shows: zero, false, empty, or not set. */
  private Optional<Object> value(
      ProjectFile source, JsonPathValue value, String type, String customType) {
    String text = value.isAbsent() ? "" : value.node().asText();
    boolean blank = text.isBlank() && !value.node().isContainerNode();
    return Optional.ofNullable(
        switch (type.isEmpty() ? typeOf(value.node()) : type) {
          case "string" -> text;
          case "bool" -> !blank && value.flag(false);
          case "int" -> blank ? 0 : value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
          case "float" -> blank ? 0.0 : value.number(-1e39, 1e39);
          case "color" -> blank ? null : MapReader.color(value);
          case "file" -> source.keyOf(value);
          case "object" -> value.id().matches("0?") ? null : value.id();
          case "class" -> {
            Map<String, Object> members = defaults(customType);
            if (!blank) {
              overlay(members, source, value, value.at(""), customType);
            }
            yield members;
          }
          case "list" ->
              blank
                  ? List.of()
                  : value.items().stream().flatMap(item -> typed(source, item).stream()).toList();
          default -> {
            reader.passOver(value, "a value of the unknown type " + type);
            yield null;
          }
        });
  }

  private static String typeOf(JsonNode value) {
    if (value.isNumber()) {
      return value.isInt() ? "int" : "float";
    } else if (value.isContainerNode()) {
      return value.isArray() ? "list" : "class";
    }
    return value.isBoolean() ? "bool" : "string";
  }

  private static String customType(JsonPathValue property) {
    return property.at("propertytype").text(property.at("propertyType").text(""));
  }

  private static Optional<ProjectFile> projectOf(ProjectFile map) {
    for (Path folder = map.path().getParent();
        folder != null && folder.startsWith(map.root());
        folder = folder.getParent()) {
      File[] found =
          folder.toFile().listFiles((in, name) -> name.matches("[^.].*\\.tiled-project"));
      if (found != null && found.length > 0) {
        return Stream.of(found)
            .sorted()
            .findFirst()
            .map(file -> ProjectFile.of(map.root(), file.toPath()));
      }
    }
    return Optional.empty();
  }
}
