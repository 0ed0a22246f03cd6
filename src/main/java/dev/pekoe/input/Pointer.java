package dev.pekoe.input;

import dev.pekoe.input.internal.GridPointer;

/**
 * The mouse, pen or finger on one tick.
 *
 * @param x in world units
 * @param y in world units
 * @param held whether its button is down
 * @param pressed whether its button went down on this tick
 * @param wheel notches turned on this tick; positive is towards the player
 * @param view the id of the {@code View} whose camera gave the place, or {@link #NO_VIEW}
 */
public record Pointer(double x, double y, boolean held, boolean pressed, double wheel, int view) {
  /** The view of a pointer that is on the main screen. */
  public static final int NO_VIEW = -1;

  /** The highest id that a view may have. */
  public static final int LAST_VIEW = GridPointer.LAST_VIEW - 1;

  /** A pointer on the main screen. */
  public Pointer(double x, double y, boolean held, boolean pressed, double wheel) {
    this(x, y, held, pressed, wheel, NO_VIEW);
  }
}
