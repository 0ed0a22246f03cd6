package dev.pekoe.editor;

/**
 * Receives mouse and touch gestures on an editor's canvas, as they happen. Positions are in screen
 * units. Each press ends with exactly one release or cancel.
 */
public interface Gestures {
  /**
   * Called when the main button or a single finger goes down. Give a finger larger targets than the
   * mouse.
   */
  void press(double x, double y, boolean finger);

  /** Called when the pointer moves, whether or not it is pressed. */
  void move(double x, double y);

  /** Called when the press ends. */
  void release();

  /**
   * Called instead of {@link #release} when the press turns out to be something else, as when a
   * second finger joins it. Undo whatever the press did.
   */
  default void cancel() {
    release();
  }

  /**
   * Called when two fingers, the right or middle button, or a sideways scroll drags the canvas by
   * this distance.
   */
  default void pan(double right, double down) {}

  /** Called when a pinch or the wheel zooms by a factor of {@code times} around (x, y). */
  default void zoom(double x, double y, double times) {}
}
