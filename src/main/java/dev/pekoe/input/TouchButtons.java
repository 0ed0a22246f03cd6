package dev.pekoe.input;

import java.util.List;

/**
 * The touch controls of a game that places its own, with {@code GameInfo.touchButtons}.
 *
 * @param left for the left thumb, at most three. The first is large, and has the corner
 * @param right the same for the right thumb
 * @param small at most three that are seldom used. They go beside Pause, out of the thumbs' way
 */
public record TouchButtons(List<Button> left, List<Button> right, List<Button> small) {
  private static final int MOST_IN_A_GROUP = 3;

  /**
   * A button that holds an action down.
   *
   * @param label a word or two
   * @param action one of those that the game lists as its controls
   */
  public record Button(String label, Action action) {}

  /** Throws if a group has more than three buttons. */
  public TouchButtons {
    int most = Math.max(small.size(), Math.max(left.size(), right.size()));
    if (most > MOST_IN_A_GROUP) {
      throw new IllegalArgumentException(
          "A group of touch buttons holds at most " + MOST_IN_A_GROUP + ", but one has " + most);
    }
    left = List.copyOf(left);
    right = List.copyOf(right);
    small = List.copyOf(small);
  }
}
