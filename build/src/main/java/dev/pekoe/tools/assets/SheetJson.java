package dev.pekoe.tools.assets;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.TextFiles;
import java.io.CharConversionException;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;

/** The JSON of a sheet, told apart from whatever other JSON lies among the assets. */
record SheetJson(JsonPathValue root, List<Entry> frames) {
  /** A frame and its name, which may be empty or shared. */
  record Entry(String name, JsonPathValue place) {}

  /** Aseprite does not escape the line breaks in a tag's or a layer's notes. */
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();

  private static final Pattern A_FRAME = Pattern.compile("\"frame\"\\s*:\\s*\\{");

  /** Empty if the file is something other than a sheet. */
  static Optional<SheetJson> parse(
      String key, byte[] bytes, SheetImage image, Consumer<String> warn) throws IOException {
    JsonNode tree;
    try {
      tree = JSON.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(bytes);
    } catch (JsonProcessingException | CharConversionException e) {
      String text = TextFiles.decode(bytes);
      if (image.hasNamesake() || A_FRAME.matcher(text).find()) {
        TextFiles.requireReadable(key, text);
        throw new BuildFailure(key + JsonErrors.describe(e));
      }
      warn.accept("it is left out, since it is no sprite sheet" + JsonErrors.describe(e));
      return Optional.empty();
    }
    if (tree.isMissingNode() && image.hasNamesake()) {
      throw new BuildFailure(key + " is empty");
    }
    JsonPathValue root = new JsonPathValue(key, "", tree);
    JsonPathValue textures = root.at("textures");
    if (!isSheet(root)) {
      textures.require(
          textures.node().findValues("frames").stream().noneMatch(SheetJson::holdsFrames),
          "absent: export as \"JSON (Hash)\" or \"JSON (Array)\"");
      return Optional.empty();
    }
    JsonPathValue listed = root.at("frames");
    listed.require(!listed.node().isEmpty(), "a list or a table of at least one frame");
    return Optional.of(
        new SheetJson(
            root,
            listed.node().isArray()
                ? listed.items().stream()
                    .map(frame -> new Entry(frame.at("filename").text(""), frame))
                    .toList()
                : inNumberedOrder(hashed(listed, bytes))));
  }

  JsonPathValue meta() {
    return root.at("meta");
  }

  /** Whether Aseprite, or its fork, wrote it. Others count frames in the order of the file. */
  boolean isFromAseprite() {
    return meta().at("app").node().asText().matches("(?is).*(aseprite|libresprite).*")
        || frames.stream().allMatch(frame -> frame.name().matches("(?s).*\\.ase(prite)?"));
  }

  /** Either half will do, so that a sheet which has lost the other is named as broken. */
  private static boolean isSheet(JsonPathValue root) {
    JsonNode meta = root.at("meta").node();
    return holdsFrames(root.at("frames").node())
        || (meta.has("image")
            && (meta.path("size").has("w")
                || meta.has("frameTags")
                || root.at("frames").node().findValue("w") != null));
  }

  private static boolean holdsFrames(JsonNode frames) {
    return StreamSupport.stream(frames.spliterator(), false)
        .anyMatch(frame -> frame.path("frame").has("w") || frame.has("sourceSize"));
  }

  /** From the bytes, since Aseprite may repeat a key, and a tree keeps only the last of those. */
  private static List<Entry> hashed(JsonPathValue listed, byte[] bytes) throws IOException {
    List<Entry> frames = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(bytes)) {
      parser.nextToken();
      while (!"frames".equals(parser.nextFieldName())) {
        parser.nextToken();
        parser.skipChildren();
      }
      listed.require(parser.nextToken() == JsonToken.START_OBJECT, "given only once");
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        frames.add(
            new Entry(
                Normalizer.normalize(name, Normalizer.Form.NFC),
                new JsonPathValue(listed.file(), "frames." + name, parser.readValueAsTree())));
      }
    }
    return frames;
  }

  /** Other tools may sort a table's keys, which puts Aseprite's frame 10 before its frame 2. */
  private static List<Entry> inNumberedOrder(List<Entry> frames) {
    List<Entry> ordered = new ArrayList<>();
    NavigableMap<Integer, Entry> run = new TreeMap<>();
    String stem = "";
    for (Entry frame : frames) {
      Matcher name = FrameName.PRESET.matcher(frame.name());
      if (!name.matches()) {
        return frames;
      } else if (!name.group(1).equals(stem)) {
        ordered.addAll(run.values());
        run.clear();
        stem = name.group(1);
      }
      if (run.put(Integer.valueOf(name.group(2)), frame) != null) {
        return frames;
      }
    }
    ordered.addAll(run.values());
    return ordered;
  }
}
