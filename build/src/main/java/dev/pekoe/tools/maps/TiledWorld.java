package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.MapReader.FAR;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.JsonPathValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Reads a world, which places maps by a list, by patterns of the names beside it, or by both. */
final class TiledWorld {
  private TiledWorld() {}

  static MapFile read(MapReader reader, ProjectFile source, JsonPathValue world) {
    List<MapFile.Member> members = new ArrayList<>();
    for (JsonPathValue map : world.at("maps").items()) {
      Position place =
          new Position(map.at("x").number(-FAR, FAR, 0), map.at("y").number(-FAR, FAR, 0));
      members.add(new MapFile.Member(source.follow(map.at("fileName"), "the map").key(), place));
    }
    for (JsonPathValue pattern : world.at("patterns").items()) {
      Pattern names = compile(pattern.at("regexp"));
      String[] beside = Objects.requireNonNull(source.path().resolveSibling(".").toFile().list());
      for (String name : Stream.of(beside).sorted().toList()) {
        Matcher found = names.matcher(name);
        if (found.find() && name.matches("(?i)[^.].*\\.(tmx|tmj|json)")) {
          Position place =
              new Position(
                  along("X", found.group(1), pattern), along("Y", found.group(2), pattern));
          JsonPathValue link = new JsonPathValue(world.file(), "", TextNode.valueOf(name));
          members.add(new MapFile.Member(source.follow(link, "the map").key(), place));
        }
      }
    }
    if (members.isEmpty()) {
      throw world.failure("the world has no maps");
    }
    reader.describe(0, "world", source.stem(), MapReader.counted(members.size(), "map"));
    return new MapFile(List.of(), List.of(), members);
  }

  private static Pattern compile(JsonPathValue regexp) {
    try {
      Pattern pattern = Pattern.compile(regexp.text());
      regexp.require(
          pattern.matcher("").groupCount() == 2, "a pattern with two groups, for x and y");
      return pattern;
    } catch (PatternSyntaxException e) {
      throw regexp.failure("its pattern is not a regular expression: " + e.getDescription());
    }
  }

  private static double along(String axis, String digits, JsonPathValue pattern) {
    JsonPathValue index =
        new JsonPathValue(
            pattern.file(),
            "the " + axis + " in a map's name",
            TextNode.valueOf(String.valueOf(digits)));
    return index.number(-FAR, FAR) * pattern.at("multiplier" + axis).number(-FAR, FAR, 1)
        + pattern.at("offset" + axis).number(-FAR, FAR, 0);
  }
}
