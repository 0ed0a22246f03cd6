package dev.pekoe.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the JSON of Aseprite and TexturePacker, as a hash or as an array. */
final class SheetReader {
  private static final double PRESET_MS = 100;
  private static final int LARGEST_SIDE = 16_384;
  private static final int MOST_REPEATS = 1000;
  private static final int LONGEST_CLIP = 100_000;

  /** A value, and the path that leads to it, for messages. */
  private record Place(String file, String path, JsonNode node) {
    Place at(String name) {
      return new Place(file, path + (path.isEmpty() ? "" : ".") + name, node.path(name));
    }

    boolean isAbsent() {
      return node.isMissingNode() || node.isNull();
    }

    List<Place> items() {
      require(isAbsent() || node.isArray(), "a list");
      return IntStream.range(0, node.size())
          .mapToObj(i -> new Place(file, path + "[" + i + "]", node.get(i)))
          .toList();
    }

    String text() {
      require(node.isTextual(), "text");
      return Normalizer.normalize(node.asText(), Normalizer.Form.NFC);
    }

    /** Both tools write some numbers as text. */
    double number(double min, double max) {
      double value = node.isNumber() || node.isTextual() ? node.asDouble(Double.NaN) : Double.NaN;
      require(value >= min && value <= max, "a number from " + plain(min) + " to " + plain(max));
      return value;
    }

    double number(double min, double max, double preset) {
      return isAbsent() ? preset : number(min, max);
    }

    void require(boolean holds, String wanted) {
      if (!holds) {
        String found = node.isMissingNode() ? "missing" : node.toString();
        throw new BuildFailure(
            file
                + ": "
                + path
                + " must be "
                + wanted
                + ", but is "
                + (found.length() > 60 ? found.substring(0, 60) + "…" : found));
      }
    }

    private static String plain(double value) {
      return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
  }

  private final String key;
  private final Place meta;
  private final List<Sheet.Frame> frames = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<Double> durations = new ArrayList<>();
  private final Map<String, Sheet.Sequence> clips = new LinkedHashMap<>();

  private SheetReader(String key, Place meta) {
    this.key = key;
    this.meta = meta;
  }

  /**
   * Empty if the JSON is something other than a sheet. {@code images} are the keys that its image
   * may have.
   */
  static Optional<Sheet> read(String key, String json, Set<String> images) {
    Place root = new Place(key, "", parse(key, json));
    if (root.at("frames").isAbsent() && root.at("meta").at("image").isAbsent()) {
      root.at("textures")
          .require(
              root.at("textures").node().findValue("frames") == null,
              "absent: export as \"JSON (Hash)\" or \"JSON (Array)\"");
      return Optional.empty();
    }
    return Optional.of(new SheetReader(key, root.at("meta")).read(root, images));
  }

  private static JsonNode parse(String key, String json) {
    try {
      JsonNode root =
          new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(json);
      if (root.isMissingNode()) {
        throw new BuildFailure(key + " is empty");
      }
      return root;
    } catch (JsonProcessingException e) {
      String place =
          e.getLocation() == null
              ? ""
              : ", line "
                  + e.getLocation().getLineNr()
                  + ", column "
                  + e.getLocation().getColumnNr();
      throw new BuildFailure(
          key + place + ": " + e.getOriginalMessage().replaceAll(" \\(start marker.*", ""));
    }
  }

  private Sheet read(Place root, Set<String> images) {
    Place listed = root.at("frames");
    listed.require(!listed.node().isEmpty(), "a list or a table of at least one frame");
    if (listed.node().isArray()) {
      listed
          .items()
          .forEach(
              frame ->
                  addFrame(
                      frame.at("filename").isAbsent() ? "" : frame.at("filename").text(), frame));
    } else {
      listed
          .node()
          .fieldNames()
          .forEachRemaining(
              name -> addFrame(Normalizer.normalize(name, Normalizer.Form.NFC), listed.at(name)));
    }
    addClip(key, IntStream.range(0, frames.size()).boxed().toList(), true);
    meta.at("frameTags").items().forEach(this::addTag);
    root.at("animations")
        .node()
        .fieldNames()
        .forEachRemaining(name -> addAnimation(name, root.at("animations").at(name)));
    return new Sheet(
        findImage(images),
        meta.at("size").at("w").number(1, LARGEST_SIDE, 0),
        meta.at("scale").number(0.001, 1000, 1),
        frames,
        List.copyOf(clips.values()));
  }

  private void addFrame(String name, Place frame) {
    boolean rotated = frame.at("rotated").node().asBoolean();
    Place box = frame.at("frame");
    double width = box.at("w").number(0, LARGEST_SIDE);
    double height = box.at("h").number(0, LARGEST_SIDE);
    double x =
        box.at("x")
            .number(
                0,
                meta.at("size").at("w").number(1, LARGEST_SIDE, LARGEST_SIDE)
                    - (rotated ? height : width));
    double y =
        box.at("y")
            .number(
                0,
                meta.at("size").at("h").number(1, LARGEST_SIDE, LARGEST_SIDE)
                    - (rotated ? width : height));
    double wholeWidth = frame.at("sourceSize").at("w").number(1, LARGEST_SIDE, Math.max(1, width));
    double wholeHeight =
        frame.at("sourceSize").at("h").number(1, LARGEST_SIDE, Math.max(1, height));
    Place trim = frame.at("spriteSourceSize");
    String own =
        unused(
            key + "#" + (name.isEmpty() ? Integer.toString(frames.size()) : name),
            numbers.keySet());
    frames.add(
        new Sheet.Frame(
            own,
            rotated,
            List.of(
                x,
                y,
                width,
                height,
                trim.at("x").number(-LARGEST_SIDE, LARGEST_SIDE, 0),
                trim.at("y").number(-LARGEST_SIDE, LARGEST_SIDE, 0),
                wholeWidth,
                wholeHeight,
                pivot(frame, "x", wholeWidth),
                pivot(frame, "y", wholeHeight))));
    numbers.put(own, numbers.size());
    durations.add(frame.at("duration").number(1, 3_600_000, PRESET_MS));
  }

  /**
   * TexturePacker gives each frame a share. Aseprite gives pixels within a slice, from some frame
   * on.
   */
  private double pivot(Place frame, String axis, double whole) {
    Place own = frame.at("pivot").isAbsent() ? frame.at("anchor") : frame.at("pivot");
    double share = own.at(axis).number(-100, 100, Double.NaN);
    for (Place slice : meta.at("slices").items()) {
      if (!Double.isNaN(share)) {
        break;
      }
      for (Place step : slice.at("keys").items()) {
        if (!step.at("pivot").isAbsent()
            && step.at("frame").number(0, LONGEST_CLIP) <= frames.size()) {
          share =
              (step.at("bounds").at(axis).number(-LARGEST_SIDE, LARGEST_SIDE)
                      + step.at("pivot").at(axis).number(-LARGEST_SIDE, LARGEST_SIDE))
                  / whole;
        }
      }
    }
    return Double.isNaN(share) ? 0.5 : share;
  }

  /**
   * As in Aseprite, each way of a ping-pong counts as one repeat, and no end frame shows twice in a
   * row.
   */
  private void addTag(Place tag) {
    int from = (int) tag.at("from").number(0, frames.size() - 1);
    int to = (int) tag.at("to").number(from, frames.size() - 1);
    String direction = tag.at("direction").isAbsent() ? "forward" : tag.at("direction").text();
    tag.at("direction")
        .require(
            direction.matches("forward|reverse|pingpong(_reverse)?"),
            "forward, reverse, pingpong or pingpong_reverse");
    int repeats = (int) tag.at("repeat").number(0, MOST_REPEATS, 0);
    tag.require(
        (to - from + 1) * (long) repeats <= LONGEST_CLIP,
        "at most " + LONGEST_CLIP + " frames long with its repeats");
    boolean turns = direction.startsWith("pingpong") && to > from;
    List<Integer> order = new ArrayList<>();
    for (int pass = 0; pass < (repeats > 0 ? repeats : turns ? 2 : 1); pass++) {
      boolean backwards = direction.endsWith("reverse") != (turns && pass % 2 == 1);
      for (int step = turns && pass > 0 ? 1 : 0; step <= to - from; step++) {
        order.add(backwards ? to - step : from + step);
      }
    }
    addClip(
        key + "#" + tag.at("name").text(),
        turns && repeats == 0 ? order.subList(0, order.size() - 1) : order,
        repeats == 0);
  }

  private void addAnimation(String name, Place names) {
    List<Integer> order = new ArrayList<>();
    for (Place item : names.items()) {
      item.require(numbers.containsKey(key + "#" + item.text()), "the name of a frame");
      order.add(numbers.get(key + "#" + item.text()));
    }
    names.require(!order.isEmpty(), "a list of at least one frame");
    addClip(key + "#" + Normalizer.normalize(name, Normalizer.Form.NFC), order, true);
  }

  private void addClip(String name, List<Integer> order, boolean loops) {
    List<Double> ends = new ArrayList<>();
    double ms = 0;
    for (int frame : order) {
      ms += durations.get(frame);
      ends.add(ms / 1000);
    }
    String own = unused(name, clips.keySet());
    clips.put(
        own,
        new Sheet.Sequence(
            own, loops, order.stream().map(frame -> frames.get(frame).key()).toList(), ends));
  }

  /** Aseprite lets names repeat. The second is "name (2)". */
  private static String unused(String name, Set<String> taken) {
    String free = name;
    for (int copy = 2; taken.contains(free); copy++) {
      free = name + " (" + copy + ")";
    }
    return free;
  }

  /**
   * Some exports name the image by its path on the artist's machine, or not at all, so it is also
   * looked for beside the JSON.
   */
  private String findImage(Set<String> images) {
    String folder = key.substring(0, key.lastIndexOf('/') + 1);
    Place image = meta.at("image");
    String named =
        image.isAbsent()
            ? key.replaceAll(".*/|\\.[^.]*$", "") + ".png"
            : image.text().replace('\\', '/');
    String relative = (folder + named).replace("/./", "/");
    for (String last = "";
        !last.equals(relative);
        relative = relative.replaceFirst("[^/]+/\\.\\./", "")) {
      last = relative;
    }
    for (String wanted : List.of(relative, folder + named.substring(named.lastIndexOf('/') + 1))) {
      Optional<String> found =
          images.contains(wanted)
              ? Optional.of(wanted)
              : images.stream().filter(wanted::equalsIgnoreCase).findFirst();
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw new BuildFailure(key + ": meta.image is " + named + ", but there is no " + relative);
  }
}
