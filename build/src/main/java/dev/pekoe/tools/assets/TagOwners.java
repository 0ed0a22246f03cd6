package dev.pekoe.tools.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds whose each tag is. Aseprite lists one sprite's tags after another's with no mark between,
 * so this tries each way to cut the list, and takes the one that leaves the least doubt.
 */
final class TagOwners {
  /** A tag that is named after another sprite outweighs any number of tags that overlap. */
  private static final int NAMED_ELSEWHERE = 1000;

  /** The tags of each sprite so far. It is tied if another cut has as little doubt. */
  private record Cut(List<List<Tag>> groups, int doubt, boolean tied) {
    Cut then(List<Tag> group, int more) {
      List<List<Tag>> longer = new ArrayList<>(groups);
      longer.add(group);
      return new Cut(longer, doubt + more, tied);
    }

    Cut or(@Nullable Cut other) {
      if (other == null || doubt < other.doubt) {
        return this;
      }
      return doubt > other.doubt ? other : new Cut(groups, doubt, true);
    }
  }

  private final List<Strip> strips;
  private final List<Tag> tags;
  private final Consumer<String> warn;
  private final String[] titles;
  private final int[] lastFrames;

  TagOwners(List<Strip> strips, List<Tag> tags, Consumer<String> warn) {
    this.strips = strips;
    this.tags = tags;
    this.warn = warn;
    titles = new String[strips.get(strips.size() - 1).sprite() + 1];
    lastFrames = new int[titles.length];
    for (Strip strip : strips) {
      titles[strip.sprite()] = strip.label().title();
      lastFrames[strip.sprite()] = Math.max(lastFrames[strip.sprite()], strip.frames().lastKey());
    }
  }

  /** Whether a name has some words in it, and not just as part of a longer word. */
  static boolean mentions(String name, String words) {
    return !words.isEmpty()
        && name.contains(words)
        && Pattern.compile("(?<!\\p{Ll})" + Pattern.quote(words) + "(?!\\p{Ll})")
            .matcher(name)
            .find();
  }

  /** The strips, each with its sprite's tags. Empty if there is no way for the tags to fit. */
  Optional<List<Strip>> assign() {
    if (titles.length == 1) {
      // Gaps show that Ignore Empty was on, and so explain last frames that are missing.
      boolean explained =
          strips.stream().anyMatch(strip -> strip.hasGaps() || strip.frames().firstKey() > 0);
      return explained || tags.stream().allMatch(tag -> tag.to() <= lastFrames[0])
          ? Optional.of(strips.stream().map(strip -> strip.with(tags)).toList())
          : Optional.empty();
    }
    return Optional.ofNullable(bestCut()).map(this::accept);
  }

  private List<Strip> accept(Cut cut) {
    String problem =
        "it holds several sprites, and Aseprite does not say whose each tag is. Put {title} in Item"
            + " Tagname, or give each sprite a sheet of its own.";
    boolean allOnFirst = cut.groups().get(0).size() == tags.size();
    if (cut.tied() && !allOnFirst) {
      throw tags.get(0).place().failure(problem);
    } else if (cut.tied() || (!allOnFirst && fits(tags, 0) && doubt(tags, 0) < NAMED_ELSEWHERE)) {
      List<String> reading =
          IntStream.range(0, titles.length)
              .mapToObj(
                  i -> titles[i] + " has " + cut.groups().get(i).stream().map(Tag::name).toList())
              .toList();
      warn.accept(problem + " For now, " + String.join(", ", reading) + ".");
    }
    return strips.stream().map(strip -> strip.with(cut.groups().get(strip.sprite()))).toList();
  }

  /** Among cuts that tie, the one that gives tags to earlier sprites. */
  private @Nullable Cut bestCut() {
    @Nullable Cut[] byTagsUsed = new Cut[tags.size() + 1];
    byTagsUsed[0] = new Cut(List.of(), 0, false);
    for (int sprite = 0; sprite < titles.length; sprite++) {
      @Nullable Cut[] next = new Cut[byTagsUsed.length];
      for (int start = 0; start < next.length; start++) {
        Cut before = byTagsUsed[start];
        for (int end = start;
            before != null && end < next.length && fits(tags.subList(start, end), sprite);
            end++) {
          List<Tag> group = tags.subList(start, end);
          next[end] = before.then(group, doubt(group, sprite)).or(next[end]);
        }
      }
      byTagsUsed = next;
    }
    return byTagsUsed[tags.size()];
  }

  private boolean fits(List<Tag> group, int sprite) {
    return Tag.areInOrder(group) && group.stream().allMatch(tag -> tag.to() <= lastFrames[sprite]);
  }

  private int doubt(List<Tag> group, int sprite) {
    int doubt = 0;
    for (int i = 0; i < group.size(); i++) {
      doubt += i > 0 && group.get(i - 1).covers(group.get(i).from()) ? 1 : 0;
      doubt += isNamedElsewhere(group.get(i), sprite) ? NAMED_ELSEWHERE : 0;
    }
    return doubt;
  }

  /** The longest title counts, so that "bat king walk" is not the bat's. */
  private boolean isNamedElsewhere(Tag tag, int sprite) {
    int own = mentions(tag.name(), titles[sprite]) ? titles[sprite].length() : 0;
    return List.of(titles).stream()
        .anyMatch(title -> title.length() > own && mentions(tag.name(), title));
  }
}
