package dev.pekoe.tools.assets;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Works out which frames of an Aseprite sheet each tag means.
 *
 * <p>Aseprite lists every tag of every sprite with the frame numbers that it has in the editor,
 * whatever was exported. Those are places in the sheet only for one whole sprite. Otherwise the
 * frames' names are the only record of where each frame came from.
 */
final class AsepriteExport {
  /** From 1.1.8 to 1.2.34 and 1.3-beta14, tags were moved up for what Ignore Empty left out. */
  private static final String MOVED_TAGS =
      "v?(1\\.1\\.([89]|1\\d)|1\\.2(\\.([12]?\\d|3[0-4])|-beta\\d+)|1\\.3-beta(\\d|1[0-4]))(\\D.*)?";

  private final JsonPathValue meta;
  private final List<Tag> tags;
  private final List<String> names;
  private final List<Integer> places;
  private final List<Strip> strips;
  private final Consumer<String> warn;

  /** For the frames at some places in a sheet: all, or those of one cell of a split grid. */
  AsepriteExport(SheetJson json, List<Integer> places, List<Tag> tags, Consumer<String> warn) {
    this.places = places;
    this.tags = tags;
    this.warn = warn;
    meta = json.meta();
    names = places.stream().map(place -> json.frames().get(place).name()).toList();
    List<String> layers = meta.at("layers").node().findValuesAsText("name");
    List<Strip> named =
        FrameName.strips(
            names.stream().map(name -> FrameName.parse(name, layers, tags)).toList(), places);
    boolean moved = !tags.isEmpty() && meta.at("version").node().asText().matches(MOVED_TAGS);
    strips = moved ? named.stream().map(Strip::withoutGaps).toList() : named;
  }

  /** The sheet's strips, each with its tags. */
  List<Strip> strips() {
    if (tags.isEmpty()) {
      return hasPresetNames() ? strips : inOrder();
    } else if (fitsInOrder() && namesBearOutTheOrder()) {
      return inOrder();
    } else if (strips.stream().anyMatch(strip -> !strip.label().tag().isEmpty())) {
      return SplitTags.assign(strips, tags);
    } else if (strips.size() > 1 && !hasPresetNames() && names.stream().anyMatch(this::namesATag)) {
      return inOrderOrRefused(true);
    }
    List<Strip> counted = countedFromZero();
    return new TagOwners(counted, tags, warn)
        .assign()
        .orElseGet(() -> inOrderOrRefused(!hasPresetNames() || noTagSpansStrips()));
  }

  private List<Strip> inOrder() {
    return List.of(Strip.inOrder(places, tags));
  }

  private List<Strip> inOrderOrRefused(boolean plausible) {
    boolean unnumbered = strips.size() == places.size();
    if (plausible && fitsInOrder() && (unnumbered || Tag.areInOrder(tags))) {
      return inOrder();
    }
    throw meta.failure(
        "its tags (meta.frameTags) do not fit its "
            + places.size()
            + " frames. Aseprite lists all of a sprite's tags even for Selected frames, and when"
            + " Ignore Empty drops the last frames. Export all frames with Ignore Empty off. For"
            + " one tag alone, Split Tags or several sprites, keep the default Item Filename.");
  }

  private boolean fitsInOrder() {
    return tags.stream().allMatch(tag -> tag.to() < places.size())
        && strips.stream().noneMatch(Strip::hasGaps);
  }

  private boolean hasPresetNames() {
    return names.stream().anyMatch(FrameName.PRESET.asMatchPredicate());
  }

  /**
   * Whether each frame has its place as its number, or else is named after the tag that it is in.
   */
  private boolean namesBearOutTheOrder() {
    return strips.stream()
            .flatMap(strip -> strip.frames().keySet().stream())
            .toList()
            .equals(IntStream.range(0, places.size()).boxed().toList())
        || IntStream.range(0, places.size()).allMatch(this::isNamedAfterItsTag);
  }

  private boolean isNamedAfterItsTag(int place) {
    List<Tag> covering = tags.stream().filter(tag -> tag.covers(place)).toList();
    return covering.isEmpty()
        ? !namesATag(names.get(place))
        : covering.stream().anyMatch(tag -> TagOwners.mentions(names.get(place), tag.name()));
  }

  private boolean namesATag(String name) {
    return tags.stream().anyMatch(tag -> TagOwners.mentions(name, tag.name()));
  }

  /** As in a sheet of several sprites whose tags someone has counted anew. */
  private boolean noTagSpansStrips() {
    return tags.stream()
        .allMatch(
            tag ->
                tag.to() < places.size()
                    && strips.stream()
                        .anyMatch(
                            strip ->
                                strip.frames().containsValue(places.get(tag.from()))
                                    && strip.frames().containsValue(places.get(tag.to()))));
  }

  /** Names that start at 1 are from {@code {frame1}}, or from an empty first frame left out. */
  private List<Strip> countedFromZero() {
    int first = strips.stream().mapToInt(strip -> strip.frames().firstKey()).min().orElseThrow();
    int last = strips.stream().mapToInt(strip -> strip.frames().lastKey()).max().orElseThrow();
    if (first == 0 || !fitsInOrder() || tags.stream().anyMatch(tag -> tag.to() > last - first)) {
      return strips;
    }
    // A tag that ends on the last frame when counted from 0 leaves little doubt.
    if (hasPresetNames() || tags.stream().noneMatch(tag -> tag.to() == last - first)) {
      warn.accept(
          "its frames' names count from "
              + first
              + ", and that is taken as the first frame. If Ignore Empty left out earlier ones, its"
              + " tags are wrong: export with that off.");
    }
    return strips.stream().map(strip -> strip.renumbered(number -> number - first)).toList();
  }
}
