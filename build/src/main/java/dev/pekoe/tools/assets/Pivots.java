package dev.pekoe.tools.assets;

import static dev.pekoe.tools.assets.Box.LARGEST_SIDE;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds each frame's pivot. TexturePacker gives each frame its own. Aseprite gives pixels within a
 * slice, from some frame of the sprite on.
 */
final class Pivots {
  /** A point, as shares of the frame's width and height. */
  record Share(double x, double y) {}

  private static final Share CENTRE = new Share(0.5, 0.5);

  private final List<JsonPathValue> slices;
  private final boolean oneForEachSprite;
  private final boolean splitGrid;

  Pivots(JsonPathValue meta, int sprites, boolean splitGrid, Consumer<String> warn) {
    this.splitGrid = splitGrid;
    slices =
        meta.at("slices").items().stream()
            .filter(slice -> slice.at("keys").node().findValue("pivot") != null)
            .toList();
    oneForEachSprite = sprites > 1 && slices.size() == sprites;
    if (sprites > 1 && !oneForEachSprite && !slices.isEmpty()) {
      warn.accept(
          "it holds several sprites, and Aseprite does not say whose each slice is, so all get the"
              + " first pivot. Give each sprite one slice with a pivot, or a sheet of its own.");
    }
  }

  /** For the frame with a number in its sprite, whose untrimmed box there is {@code whole}. */
  Share of(JsonPathValue frame, int sprite, int number, Box whole) {
    Share sliced =
        (oneForEachSprite ? slices.subList(sprite, sprite + 1) : slices)
            .stream()
                .flatMap(slice -> inSlice(slice, number, whole).stream())
                .findFirst()
                .orElse(CENTRE);
    JsonPathValue own = frame.at("pivot").isAbsent() ? frame.at("anchor") : frame.at("pivot");
    return new Share(
        own.at("x").number(-100, 100, sliced.x()), own.at("y").number(-100, 100, sliced.y()));
  }

  private Optional<Share> inSlice(JsonPathValue slice, int number, Box whole) {
    return slice.at("keys").items().stream()
        .filter(key -> !key.at("pivot").isAbsent())
        .filter(key -> key.at("frame").number(0, Tag.LONGEST_CLIP) <= number)
        .reduce((earlier, later) -> later)
        .filter(
            key ->
                !splitGrid
                    || whole.contains(pixels(key, "bounds", "x"), pixels(key, "bounds", "y")))
        .map(
            key ->
                new Share(
                    (pixels(key, "bounds", "x") + pixels(key, "pivot", "x") - whole.x())
                        / whole.width(),
                    (pixels(key, "bounds", "y") + pixels(key, "pivot", "y") - whole.y())
                        / whole.height()));
  }

  private static double pixels(JsonPathValue key, String part, String axis) {
    return key.at(part).at(axis).number(-LARGEST_SIDE, LARGEST_SIDE);
  }
}
