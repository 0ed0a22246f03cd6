package dev.pekoe.tools.assets;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Makes frames and clips of the JSON of Aseprite and TexturePacker. */
final class SheetReader {
  private static final double PRESET_MS = 100;

  private final SheetJson json;
  private final String key;
  private final Consumer<String> warn;
  private final List<Integer> allPlaces;
  private final List<String> frameKeys = new ArrayList<>();
  private final Map<String, Integer> placeOfKey = new LinkedHashMap<>();
  private final Map<String, Sheet.Sequence> clips = new LinkedHashMap<>();

  private SheetReader(SheetJson json, Consumer<String> warn) {
    this.json = json;
    this.warn = warn;
    key = json.root().file();
    allPlaces = IntStream.range(0, json.frames().size()).boxed().toList();
    for (int place : allPlaces) {
      String name = json.frames().get(place).name();
      String own =
          unused(
              key + "#" + (name.isEmpty() ? Integer.toString(place) : name), placeOfKey.keySet());
      frameKeys.add(own);
      placeOfKey.put(own, place);
    }
  }

  static Sheet read(SheetJson json, SheetImage image, Consumer<String> warn) {
    return new SheetReader(json, warn).read(image);
  }

  private Sheet read(SheetImage image) {
    JsonPathValue meta = json.meta();
    List<FrameRegion> cutouts =
        json.frames().stream()
            .map(frame -> FrameRegion.read(frame.place(), meta.at("size")))
            .toList();
    if (json.isFromAseprite()) {
      cutouts = cutouts.stream().map(FrameRegion::withoutPadding).toList();
    }
    boolean splitGrid =
        json.isFromAseprite() && cutouts.stream().anyMatch(FrameRegion::isLaterCell);
    if (splitGrid) {
      cutouts = cutouts.stream().map(FrameRegion::asCell).toList();
    }
    List<Strip> strips = strips(cutouts, splitGrid);
    addClip(key, allPlaces, true);
    strips.forEach(strip -> strip.tags().forEach(tag -> addTag(tag, strip)));
    JsonPathValue animations = json.root().at("animations");
    animations
        .node()
        .fieldNames()
        .forEachRemaining(name -> addAnimation(name, animations.at(name)));
    return new Sheet(
        image.named(meta.at("image")),
        meta.at("size").at("w").number(1, Box.LARGEST_SIDE, 0),
        meta.at("scale").number(0.001, 1000, 1),
        frames(cutouts, strips, splitGrid),
        List.copyOf(clips.values()));
  }

  /** Each cell of a split grid has all the sprite's frames, as if it were a sheet by itself. */
  private List<Strip> strips(List<FrameRegion> cutouts, boolean splitGrid) {
    List<Tag> tags = json.meta().at("frameTags").items().stream().map(Tag::read).toList();
    if (!json.isFromAseprite()) {
      tags.forEach(tag -> tag.place().at("to").number(0, allPlaces.size() - 1));
      return List.of(Strip.inOrder(allPlaces, tags));
    }
    Iterable<List<Integer>> cells =
        splitGrid
            ? allPlaces.stream()
                .collect(
                    groupingBy(place -> cutouts.get(place).whole(), LinkedHashMap::new, toList()))
                .values()
            : List.of(allPlaces);
    List<Strip> strips = new ArrayList<>();
    cells.forEach(cell -> strips.addAll(new AsepriteExport(json, cell, tags, warn).strips()));
    return strips;
  }

  private List<Sheet.Frame> frames(
      List<FrameRegion> cutouts, List<Strip> strips, boolean splitGrid) {
    int sprites = strips.stream().mapToInt(Strip::sprite).max().orElseThrow() + 1;
    Pivots pivots = new Pivots(json.meta(), sprites, splitGrid, warn);
    Map<Integer, Sheet.Frame> frames = new TreeMap<>();
    for (Strip strip : strips) {
      for (Map.Entry<Integer, Integer> frame : strip.frames().entrySet()) {
        int place = frame.getValue();
        FrameRegion cutout = cutouts.get(place);
        Pivots.Share pivot =
            pivots.of(
                json.frames().get(place).place(), strip.sprite(), frame.getKey(), cutout.whole());
        frames.put(place, cutout.toFrame(frameKeys.get(place), pivot));
      }
    }
    return List.copyOf(frames.values());
  }

  private void addTag(Tag tag, Strip strip) {
    List<Integer> places = strip.placesOf(tag);
    if (places.size() < tag.length()) {
      warn.accept(
          "Ignore Empty left out frames of the tag \""
              + tag.name()
              + "\", which plays without them. To keep their time, export with that off.");
    }
    if (!places.isEmpty()) {
      addClip(key + "#" + tag.name(), tag.play(places), tag.repeats() == 0);
    }
  }

  private void addAnimation(String name, JsonPathValue names) {
    List<Integer> order = new ArrayList<>();
    for (JsonPathValue item : names.items()) {
      item.require(placeOfKey.containsKey(key + "#" + item.text()), "the name of a frame");
      order.add(placeOfKey.get(key + "#" + item.text()));
    }
    names.require(!order.isEmpty(), "a list of at least one frame");
    addClip(key + "#" + Normalizer.normalize(name, Normalizer.Form.NFC), order, true);
  }

  private void addClip(String name, List<Integer> order, boolean loops) {
    List<Double> ends = new ArrayList<>();
    double ms = 0;
    for (int place : order) {
      ms += json.frames().get(place).place().at("duration").number(1, 3_600_000, PRESET_MS);
      ends.add(ms / 1000);
    }
    String own = unused(name, clips.keySet());
    clips.put(
        own, new Sheet.Sequence(own, loops, order.stream().map(frameKeys::get).toList(), ends));
  }

  /** Aseprite lets names repeat. The second is "name (2)". */
  private static String unused(String name, Set<String> taken) {
    String free = name;
    for (int copy = 2; taken.contains(free); copy++) {
      free = name + " (" + copy + ")";
    }
    return free;
  }
}
