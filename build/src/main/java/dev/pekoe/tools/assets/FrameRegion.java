package dev.pekoe.tools.assets;

import static dev.pekoe.tools.assets.Box.LARGEST_SIDE;

import java.util.List;

/**
 * Where one frame's pixels are.
 *
 * @param packed in the sheet, with the size that they have upright
 * @param kept in the sprite that they came from, after trimming
 * @param whole the frame before trimming, in that sprite
 */
record FrameRegion(boolean rotated, Box packed, Box kept, Box whole) {
  static FrameRegion read(JsonPathValue frame, JsonPathValue sheetSize) {
    boolean rotated = frame.at("rotated").node().asBoolean();
    JsonPathValue box = frame.at("frame");
    double width = box.at("w").number(0, LARGEST_SIDE);
    double height = box.at("h").number(0, LARGEST_SIDE);
    Box packed =
        new Box(
            box.at("x")
                .number(0, side(sheetSize.at("w"), LARGEST_SIDE) - (rotated ? height : width)),
            box.at("y")
                .number(0, side(sheetSize.at("h"), LARGEST_SIDE) - (rotated ? width : height)),
            width,
            height);
    JsonPathValue trim = frame.at("spriteSourceSize");
    Box kept =
        new Box(
            trim.at("x").number(-LARGEST_SIDE, LARGEST_SIDE, 0),
            trim.at("y").number(-LARGEST_SIDE, LARGEST_SIDE, 0),
            trim.at("w").node().asDouble(width),
            trim.at("h").node().asDouble(height));
    JsonPathValue source = frame.at("sourceSize");
    Box whole =
        new Box(
            0,
            0,
            side(source.at("w"), Math.max(1, width)),
            side(source.at("h"), Math.max(1, height)));
    return new FrameRegion(rotated, packed, kept, whole);
  }

  /** Aseprite counts Inner Padding in the size on the sheet, and in no other. */
  FrameRegion withoutPadding() {
    double extra = packed.width() - kept.width();
    boolean padded = extra > 0 && extra == packed.height() - kept.height();
    return padded ? new FrameRegion(rotated, packed.inset(extra / 2), kept, whole) : this;
  }

  /** Split Grid gives a cell's size as the frame's, and its place in the sprite as the trim. */
  boolean isLaterCell() {
    return kept.width() == whole.width() && kept.height() == whole.height() && !kept.equals(whole);
  }

  FrameRegion asCell() {
    return new FrameRegion(rotated, packed, kept, kept);
  }

  Sheet.Frame toFrame(String key, Pivots.Share pivot) {
    return new Sheet.Frame(
        key,
        rotated,
        List.of(
            packed.x(),
            packed.y(),
            packed.width(),
            packed.height(),
            kept.x() - whole.x(),
            kept.y() - whole.y(),
            whole.width(),
            whole.height(),
            pivot.x(),
            pivot.y()));
  }

  private static double side(JsonPathValue side, double preset) {
    return side.number(1, LARGEST_SIDE, preset);
  }
}
