package dev.pekoe.tools.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a name such as {@code hero (hat) #run 3.aseprite}. The layer and the tag are empty
 * unless they were exported apart. The number counts the frames that Ignore Empty left out.
 */
record FrameName(String title, String layer, String tag, int number) {
  static final FrameName NONE = new FrameName("", "", "", 0);

  /** What Aseprite calls the frames of a sprite that has several, unless it is told otherwise. */
  static final Pattern PRESET = Pattern.compile("(?s)(.*) (\\d{1,6})\\.ase(?:prite)?");

  private static final Pattern NUMBERED = Pattern.compile("(?s)(.*?) ?(\\d{1,6})");
  private static final Pattern LAYERED = Pattern.compile("(?s).* \\((.*)\\)");

  /** The sheet's lists tell a layer or a tag from a title that looks like one. */
  static FrameName parse(String name, List<String> layers, List<Tag> tags) {
    String rest = name.replaceFirst("\\.[A-Za-z]+$", "");
    int number = 0;
    Matcher numbered = NUMBERED.matcher(rest);
    if (tagOf(rest, tags).isEmpty() && numbered.matches()) {
      rest = numbered.group(1);
      number = Integer.parseInt(numbered.group(2));
    }
    String tag = tagOf(rest, tags);
    rest = tag.isEmpty() ? rest : rest.substring(0, rest.length() - (" #" + tag).length());
    String layer = layerOf(rest, layers);
    rest =
        layer.isEmpty() ? rest : rest.substring(0, rest.length() - (" (" + layer + ")").length());
    return new FrameName(rest, layer, tag, number);
  }

  /** Cuts frames into strips wherever the name changes or the count starts again. */
  static List<Strip> strips(List<FrameName> names, List<Integer> places) {
    List<Strip> strips = new ArrayList<>();
    int sprite = -1;
    for (int i = 0; i < names.size(); i++) {
      FrameName name = names.get(i);
      FrameName last = i == 0 ? null : names.get(i - 1);
      if (last == null || !name.follows(last)) {
        boolean isPart = !name.layer.isEmpty() || !name.tag.isEmpty();
        if (last == null || !isPart || !name.title.equals(last.title)) {
          sprite++;
        }
        strips.add(new Strip(sprite, name, new TreeMap<>(), List.of()));
      }
      strips.get(strips.size() - 1).frames().put(name.number, places.get(i));
    }
    return strips;
  }

  private boolean follows(FrameName last) {
    return title.equals(last.title)
        && layer.equals(last.layer)
        && tag.equals(last.tag)
        && number > last.number;
  }

  /** A listed tag may have more before its name, from the option Item Tagname. */
  private static String tagOf(String text, List<Tag> tags) {
    for (int mark = text.indexOf(" #"); mark >= 0; mark = text.indexOf(" #", mark + 1)) {
      String tag = text.substring(mark + 2);
      if (tags.stream().anyMatch(listed -> listed.name().endsWith(tag))) {
        return tag;
      }
    }
    return "";
  }

  private static String layerOf(String text, List<String> layers) {
    Matcher bracketed = LAYERED.matcher(text);
    if (layers.isEmpty()) {
      return bracketed.matches() ? bracketed.group(1) : "";
    }
    return layers.stream()
        .filter(layer -> text.endsWith(" (" + layer + ")"))
        .findFirst()
        .orElse("");
  }
}
