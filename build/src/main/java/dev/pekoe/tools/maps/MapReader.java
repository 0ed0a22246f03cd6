package dev.pekoe.tools.maps;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.assets.JsonErrors;
import dev.pekoe.tools.assets.JsonPathValue;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads one map file. It keeps the limit on cells, and what there is to say besides the map. */
final class MapReader {
  /** Four bytes each, so no data inflates past 128 MB. */
  static final int MOST_CELLS = 32_000_000;

  /** Columns and rows run from minus this up to just under it. */
  static final int REACH = 1 << 15;

  /** The furthest place and the largest size, in pixels. */
  static final double FAR = 1e9;

  /** A large layer in base64 is a longer text than Jackson allows by itself. */
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  /** What {@code scripts/check-map} prints. */
  final List<String> lines = new ArrayList<>();

  final Set<String> passedOver = new LinkedHashSet<>();
  final Set<Path> filesRead = new LinkedHashSet<>();
  final MapImages images = new MapImages(this);
  private long cells;

  /** Reads a file that is the one to open. */
  MapFile read(ProjectFile source) {
    JsonPathValue root = open(source);
    if (root.node().has("defs") || root.node().has("jsonVersion")) {
      return new LdtkProject(this, source, root).read();
    } else if (root.at("type").text("").equals("world")
        || source.key().toLowerCase(Locale.ROOT).endsWith(".world")) {
      return TiledWorld.read(this, source, root);
    } else if (root.node().has("layers") || root.node().has("orientation")) {
      return new TiledMap(this, source, root).read();
    }
    throw root.failure("it is not a Tiled map, a Tiled world or an LDtk project");
  }

  /** Parses JSON, or Tiled's XML into the shape of its JSON. */
  JsonPathValue open(ProjectFile source) {
    try {
      byte[] bytes = bytesOf(source);
      String text = TextFiles.decode(bytes);
      if (text.isBlank()) {
        throw new BuildFailure(source.key() + " is empty");
      } else if (text.stripLeading().startsWith("<")) {
        return new JsonPathValue(source.key(), "", TiledXml.parse(source.key(), bytes));
      }
      TextFiles.requireReadable(source.key(), text);
      JsonNode tree = JSON.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
      return new JsonPathValue(source.key(), "", tree);
    } catch (JsonProcessingException e) {
      throw new BuildFailure(source.key() + JsonErrors.describe(e));
    } catch (IOException e) {
      throw new BuildFailure(source.key() + " cannot be read: " + e);
    }
  }

  byte[] bytesOf(ProjectFile source) throws IOException {
    filesRead.add(source.path());
    if (Files.size(source.path()) >> 20 >= 200) {
      throw new BuildFailure(source.key() + " is larger than the 200 MB that one asset may be");
    }
    return Files.readAllBytes(source.path());
  }

  /** Counts a rectangle of cells against the limits, before any memory is taken for it. */
  int allow(JsonPathValue where, int left, int top, int columns, int rows) {
    cells += (long) columns * rows;
    if (cells > MOST_CELLS) {
      throw where.failure(
          String.format(
              Locale.ROOT,
              "its %,d by %,d cells take the file past the limit of %,d cells, which is 128 MB of"
                  + " data",
              columns,
              rows,
              MOST_CELLS));
    } else if (Math.min(left, top) < -REACH || Math.max(left + columns, top + rows) > REACH) {
      throw where.failure("it has cells more than " + REACH + " columns or rows from (0, 0)");
    }
    return columns * rows;
  }

  void passOver(JsonPathValue where, String what) {
    passedOver.add(where.file() + ": " + what);
  }

  void describe(int depth, String kind, String name, String contents) {
    lines.add("  ".repeat(depth) + kind + " \"" + name + "\": " + contents);
  }

  static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** As 0xAARRGGBB, from six or eight hex digits. */
  static int color(JsonPathValue place) {
    String digits = place.text().replaceFirst("^#", "");
    place.require(digits.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?"), "a colour such as #rrggbb");
    return Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16);
  }
}
