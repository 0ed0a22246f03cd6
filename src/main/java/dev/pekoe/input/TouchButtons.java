package dev.pekoe.input;

import java.util.List;

/**
 * A custom layout of touch buttons, for {@code GameInfo.touchButtons} and {@code
 * seatsTouchButtons}.
 *
 * @param left up to three buttons for the left thumb. The first is larger, and goes in the corner
 * @param right up to three buttons for the right thumb, arranged in the same way
 * @param small up to three buttons that are rarely used. They go beside Pause, away from the thumbs
 */
public record TouchButtons(List<Button> left, List<Button> right, List<Button> small) {
  private static final int MOST_IN_A_GROUP = 3;

  /**
   * A button that holds an action while it is touched.
   *
   * @param label one or two words
   * @param action one of the actions in the game's controls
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
