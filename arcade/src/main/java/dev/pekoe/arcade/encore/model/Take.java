package dev.pekoe.arcade.encore.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The {@link Button}s of one try at a room.
 *
 * @param changes each tick on which they changed, in order
 * @param length how many ticks it lasts
 */
public record Take(List<Change> changes, int length) {
  public static final Take EMPTY = new Take(List.of(), 0);

  /** From a tick on, counting from 0, these buttons are held. */
  public record Change(int tick, int buttons) {}

  /** The buttons on a tick, counting from 0. Past the end there are none. */
  public int buttonsAt(int tick) {
    int low = 0;
    int high = changes.size();
    while (low < high) {
      int middle = (low + high) >> 1;
      if (changes.get(middle).tick() <= tick) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 || tick >= length ? 0 : changes.get(low - 1).buttons();
  }

  /** The tick on which the buttons last changed, or 0. */
  public int lastChange() {
    return changes.isEmpty() ? 0 : changes.get(changes.size() - 1).tick();
  }

  /** This take and one more tick. */
  public Take then(int buttons) {
    if (buttons == buttonsAt(length - 1)) {
      return new Take(changes, length + 1);
    }
    List<Change> more = new ArrayList<>(changes);
    more.add(new Change(length, buttons));
    return new Take(more, length + 1);
  }
}
