package dev.pekoe.tools.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of Aseprite's named animations.
 *
 * @param from its first frame, counted in its sprite and not in the sheet
 * @param repeats how often it plays, or 0 for ever
 */
record Tag(JsonPathValue place, String name, int from, int to, String direction, int repeats) {
  static final int LONGEST_CLIP = 100_000;
  private static final int MOST_REPEATS = 1000;

  static Tag read(JsonPathValue tag) {
    int from = (int) tag.at("from").number(0, LONGEST_CLIP);
    int to = (int) tag.at("to").number(from, LONGEST_CLIP);
    String direction = tag.at("direction").text("forward");
    tag.at("direction")
        .require(
            direction.matches("forward|reverse|pingpong(_reverse)?"),
            "forward, reverse, pingpong or pingpong_reverse");
    int repeats = (int) tag.at("repeat").number(0, MOST_REPEATS, 0);
    tag.require(
        (to - from + 1) * (long) repeats <= LONGEST_CLIP,
        "at most " + LONGEST_CLIP + " frames long with its repeats");
    return new Tag(tag, tag.at("name").text(), from, to, direction, repeats);
  }

  /** Whether they could be one sprite's, whose tags Aseprite lists by start, the longer first. */
  static boolean areInOrder(List<Tag> tags) {
    return IntStream.range(1, tags.size()).allMatch(i -> tags.get(i).canFollow(tags.get(i - 1)));
  }

  private boolean canFollow(Tag last) {
    return from > last.from || (from == last.from && to <= last.to && !name.equals(last.name));
  }

  int length() {
    return to - from + 1;
  }

  boolean covers(int number) {
    return number >= from && number <= to;
  }

  /**
   * Its frames as they play. As in Aseprite, each way of a ping-pong counts as one repeat, and no
   * end frame shows twice in a row.
   */
  List<Integer> play(List<Integer> frames) {
    int last = frames.size() - 1;
    boolean turns = direction.startsWith("pingpong") && last > 0;
    List<Integer> order = new ArrayList<>();
    for (int pass = 0; pass < (repeats > 0 ? repeats : turns ? 2 : 1); pass++) {
      boolean backwards = direction.endsWith("reverse") != (turns && pass % 2 == 1);
      for (int step = turns && pass > 0 ? 1 : 0; step <= last; step++) {
        order.add(frames.get(backwards ? last - step : step));
      }
    }
    return turns && repeats == 0 ? order.subList(0, order.size() - 1) : order;
  }
}
