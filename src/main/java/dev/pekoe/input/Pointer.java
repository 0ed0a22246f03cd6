package dev.pekoe.input;

import dev.pekoe.input.internal.GridPointer;

/**
 * The state of the mouse, pen or finger on one tick.
 *
 * @param x its position, in world units
 * @param y its position, in world units
 * @param held whether its button is down
 * @param pressed whether its button was pressed on this tick
 * @param wheel how many notches the wheel turned on this tick; positive is towards the player
 * @param view the id of the {@code View} that the pointer is in, or {@link #NO_VIEW}
 */
public record Pointer(double x, double y, boolean held, boolean pressed, double wheel, int view) {
  /** The value of {@link #view} when the pointer is on the main screen. */
  public static final int NO_VIEW = -1;

  /** The highest id that a view may have. */
  public static final int LAST_VIEW = GridPointer.LAST_VIEW - 1;

  /** Creates a pointer on the main screen. */
  public Pointer(double x, double y, boolean held, boolean pressed, double wheel) {
    this(x, y, held, pressed, wheel, NO_VIEW);
  }
}
