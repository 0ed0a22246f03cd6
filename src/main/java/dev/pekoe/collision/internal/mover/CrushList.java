package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.mover.Crushes.Crush;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One tick's crushes in the order that they were found, with a linked list through those of each
 * body. A removed crush keeps its place until {@link #compact}, which every run of response ends
 * with.
 */
public final class CrushList {
  static final int NONE = -1;
  private static final int REMOVED = -2;

  private final List<Crush> crushes = new ArrayList<>();

  /** For each place, that of the same body's next crush. */
  private final IntList next = new IntList();

  /** By entity index, the place of its first crush plus one. */
  private int[] firsts = new int[0];

  private boolean anyRemoved;

  public int size() {
    return crushes.size();
  }

  public Crush get(int place) {
    return crushes.get(place);
  }

  /** The place of a body's first crush, or {@link #NONE}. */
  int first(int body) {
    return body < firsts.length ? firsts[body] - 1 : NONE;
  }

  /** The place of the same body's next crush, or {@link #NONE}. */
  int next(int place) {
    return next.values[place];
  }

  void add(Crush crush) {
    if (crush.body() >= firsts.length) {
      firsts = Arrays.copyOf(firsts, 2 * crush.body() + 16);
    }
    linkPast(crush.body(), NONE, size());
    crushes.add(crush);
    next.add(NONE);
  }

  void remove(int place) {
    linkPast(get(place).body(), place, next(place));
    next.values[place] = REMOVED;
    anyRemoved = true;
  }

  /** Removes the first crush that equals one. */
  void remove(Crush crush) {
    for (int place = first(crush.body()); place != NONE; place = next(place)) {
      if (get(place).equals(crush)) {
        remove(place);
        return;
      }
    }
  }

  /** Makes the link in a body's list that leads to one place lead to another. */
  private void linkPast(int body, int from, int to) {
    int place = first(body);
    if (place == from) {
      firsts[body] = to + 1;
      return;
    }
    while (next(place) != from) {
      place = next(place);
    }
    next.values[place] = to;
  }

  void compact() {
    if (anyRemoved) {
      List<Crush> kept = new ArrayList<>();
      for (int place = 0; place < size(); place++) {
        if (next(place) != REMOVED) {
          kept.add(get(place));
        }
      }
      clear();
      kept.forEach(this::add);
    }
  }

  void clear() {
    for (int place = 0; place < size(); place++) {
      firsts[get(place).body()] = 0;
    }
    crushes.clear();
    next.size = 0;
    anyRemoved = false;
  }
}
