package dev.pekoe.internal;

import java.util.ArrayList;
import java.util.List;

/** For the code that every game has, where {@link List#subList} would bring four more classes. */
public final class Lists {
  private Lists() {}

  /** A new list of the items from one index up to, but not including, another. */
  public static <T> List<T> slice(List<T> list, int from, int to) {
    List<T> part = new ArrayList<>();
    for (int i = from; i < to; i++) {
      part.add(list.get(i));
    }
    return part;
  }
}
