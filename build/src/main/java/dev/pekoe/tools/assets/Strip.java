package dev.pekoe.tools.assets;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Frames that Aseprite exported in one go: a sprite, or one layer or one tag of it.
 *
 * @param sprite which sprite of the sheet it is of, counted from 0
 * @param label what its frames' names have in common
 * @param frames each frame's place in the sheet, by its number in the sprite
 * @param tags the tags that play from it
 */
record Strip(int sprite, FrameName label, NavigableMap<Integer, Integer> frames, List<Tag> tags) {
  /** For frames whose names say nothing: they are one sprite, numbered in the order given. */
  static Strip inOrder(List<Integer> places, List<Tag> tags) {
    return new Strip(0, FrameName.NONE, numbered(places), tags);
  }

  Strip with(List<Tag> own) {
    return new Strip(sprite, label, frames, own);
  }

  Strip renumbered(IntUnaryOperator change) {
    NavigableMap<Integer, Integer> changed = new TreeMap<>();
    frames.forEach((number, place) -> changed.put(change.applyAsInt(number), place));
    return new Strip(sprite, label, changed, tags);
  }

  Strip withoutGaps() {
    return new Strip(sprite, label, numbered(List.copyOf(frames.values())), tags);
  }

  boolean hasGaps() {
    return frames.lastKey() - frames.firstKey() >= frames.size();
  }

  /** The places of those of a tag's frames that are here. */
  List<Integer> placesOf(Tag tag) {
    return List.copyOf(frames.subMap(tag.from(), true, tag.to(), true).values());
  }

  private static NavigableMap<Integer, Integer> numbered(List<Integer> places) {
    NavigableMap<Integer, Integer> frames = new TreeMap<>();
    places.forEach(place -> frames.put(frames.size(), place));
    return frames;
  }
}
