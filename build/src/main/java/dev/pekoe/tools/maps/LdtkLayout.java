package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.MapReader.FAR;

import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Names the levels of an LDtk project's worlds, and finds their places and their neighbours. */
final class LdtkLayout {
  /** The neighbours are names, by direction. */
  record Level(
      String name, JsonPathValue json, Position place, Map<String, List<String>> neighbours) {}

  private LdtkLayout() {}

  static List<Level> of(List<JsonPathValue> worlds) {
    List<Level> levels = new ArrayList<>();
    for (JsonPathValue world : worlds) {
      // Each world counts its levels' names afresh.
      String prefix = worlds.size() > 1 ? world.at("identifier").text() + "/" : "";
      List<Level> saved = asSaved(world.at("levels").items(), prefix);
      levels.addAll(
          switch (world.at("worldLayout").text("")) {
            case "LinearHorizontal" -> inLine(saved, true);
            case "LinearVertical" -> inLine(saved, false);
            default -> saved;
          });
    }
    return levels;
  }

  private static List<Level> asSaved(List<JsonPathValue> listed, String prefix) {
    Map<String, String> names = new HashMap<>();
    for (JsonPathValue level : listed) {
      names.put(level.at("iid").text(level.at("uid").id()), prefix + level.at("identifier").text());
    }
    List<Level> levels = new ArrayList<>();
    for (JsonPathValue entry : listed) {
      String name = prefix + entry.at("identifier").text();
      JsonPathValue level = entry.within("level \"" + name + "\"");
      Map<String, List<String>> neighbours = new TreeMap<>();
      for (JsonPathValue next : level.at("__neighbours").items()) {
        neighbours
            .computeIfAbsent(next.at("dir").text(), key -> new ArrayList<>())
            .add(names.getOrDefault(next.at("levelIid").text(next.at("levelUid").id()), ""));
      }
      Position place =
          new Position(
              level.at("worldX").number(-FAR, FAR, 0), level.at("worldY").number(-FAR, FAR, 0));
      levels.add(new Level(name, level, place, neighbours));
    }
    return levels;
  }

  /** A linear layout saves only the order, so its levels are put end to end. */
  private static List<Level> inLine(List<Level> saved, boolean across) {
    List<Level> levels = new ArrayList<>();
    double along = 0;
    for (int i = 0; i < saved.size(); i++) {
      Map<String, List<String>> neighbours = new TreeMap<>();
      if (i > 0) {
        neighbours.put(across ? "w" : "n", List.of(saved.get(i - 1).name()));
      }
      if (i + 1 < saved.size()) {
        neighbours.put(across ? "e" : "s", List.of(saved.get(i + 1).name()));
      }
      Level level = saved.get(i);
      Position place = across ? new Position(along, 0) : new Position(0, along);
      levels.add(new Level(level.name(), level.json(), place, neighbours));
      along += level.json().at(across ? "pxWid" : "pxHei").number(0, FAR);
    }
    return levels;
  }
}
