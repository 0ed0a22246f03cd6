package dev.pekoe.tools.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gives tags to the strips that are named after them: Split Tags, or one tag exported alone. */
final class SplitTags {
  private SplitTags() {}

  /** A tag that was not exported gets no strip, unless it lies within one that was. */
  static List<Strip> assign(List<Strip> strips, List<Tag> tags) {
    boolean oneSprite = strips.get(strips.size() - 1).sprite() == 0;
    List<Tag> unexported = new ArrayList<>(oneSprite ? tags : List.of());
    List<Strip> marked = strips.stream().filter(strip -> !strip.label().tag().isEmpty()).toList();
    marked.forEach(strip -> unexported.remove(tagOf(strip, marked, tags)));
    List<Strip> assigned = new ArrayList<>();
    for (Strip strip : strips) {
      if (marked.contains(strip)) {
        Tag own = tagOf(strip, marked, tags);
        Stream<Tag> within =
            unexported.stream().filter(tag -> own.covers(tag.from()) && own.covers(tag.to()));
        // Names count from the tag's start, and from 1 if Item Filename says so.
        int shift = own.from() - Math.max(0, strip.frames().lastKey() + 1 - own.length());
        assigned.add(
            strip
                .renumbered(number -> number + shift)
                .with(Stream.concat(Stream.of(own), within).toList()));
      } else {
        assigned.add(strip);
      }
    }
    return assigned;
  }

  /** Tags may share a name. Then they are told apart by their order, or else by their length. */
  private static Tag tagOf(Strip strip, List<Strip> strips, List<Tag> tags) {
    FrameName label = strip.label();
    List<Tag> exact = tags.stream().filter(tag -> tag.name().equals(label.tag())).toList();
    List<Tag> ending = tags.stream().filter(tag -> tag.name().endsWith(label.tag())).toList();
    List<Tag> titled = ending.stream().filter(tag -> tag.name().startsWith(label.title())).toList();
    List<Tag> namesakes = !exact.isEmpty() ? exact : !titled.isEmpty() ? titled : ending;
    List<Strip> rivals =
        strips.stream()
            .filter(
                other ->
                    other.label().tag().equals(label.tag())
                        && other.label().layer().equals(label.layer()))
            .toList();
    return rivals.size() == namesakes.size()
        ? namesakes.get(rivals.indexOf(strip))
        : namesakes.stream()
            .filter(tag -> tag.length() == strip.frames().lastKey() + 1)
            .findFirst()
            .orElse(namesakes.get(0));
  }
}
