package dev.pekoe.tools.assets;

import java.util.List;

/**
 * A sprite sheet as the page wants it, whichever tool exported it.
 *
 * @param image the key of its image
 * @param width the width that the frames were measured on, or 0 if that is the image's own
 * @param scale pixels of the sheet to a unit of the world
 */
public record Sheet(
    String image, double width, double scale, List<Frame> frames, List<Sequence> clips) {
  /**
   * The numbers are its x, y, width and height in the sheet, its x and y in the whole frame, that
   * frame's width and height, and the pivot as shares of those.
   */
  public record Frame(String key, boolean rotated, List<Double> numbers) {}

  /** Each frame ends on the second at the same place in {@code ends}. */
  public record Sequence(String key, boolean loops, List<String> frames, List<Double> ends) {}
}
