package dev.pekoe.input;

import java.util.List;

/**
 * A custom layout of touch buttons, for {@code GameInfo.touchButtons} and {@code
 * seatsTouchButtons}.
 *
 * @param left up to five buttons for the left thumb. The first is larger, and goes in the corner.
 *     With more than three, they lie beside the picture instead of over it
 * @param right up to five buttons for the right thumb, arranged in the same way
 * @param small up to three buttons that are rarely used. They go beside Pause, away from the thumbs
 */
public record TouchButtons(List<Button> left, List<Button> right, List<Button> small) {
  private static final int MOST_FOR_A_THUMB = 5;
  private static final int MOST_SMALL = 3;

  /**
   * A button that holds an action while it is touched.
   *
   * @param label one or two words
   * @param action one of the actions in the game's controls
   */
  public record Button(String label, Action action) {}

  /** Throws if a group has too many buttons. */
  public TouchButtons {
    int most = Math.max(left.size(), right.size());
    if (most > MOST_FOR_A_THUMB || small.size() > MOST_SMALL) {
      throw new IllegalArgumentException(
          "Touch buttons are limited to "
              + MOST_FOR_A_THUMB
              + " for a thumb and "
              + MOST_SMALL
              + " small ones, but there are "
              + most
              + " and "
              + small.size());
    }
    left = List.copyOf(left);
    right = List.copyOf(right);
    small = List.copyOf(small);
  }
}
