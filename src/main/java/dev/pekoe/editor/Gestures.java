package dev.pekoe.editor;

/**
 * What the mouse and the fingers do on an editor's picture, as it happens. Places are in the
 * screen's units. Each press ends in one release or one cancel.
 */
public interface Gestures {
  /** The main button or a lone finger has gone down. A finger needs larger targets. */
  void press(double x, double y, boolean finger);

  /** The pointer has moved, pressed or not. */
  void move(double x, double y);

  /** The press has ended. */
  void release();

  /** The press was not meant, as when a second finger joins it. Take back what it did. */
  default void cancel() {
    release();
  }

  /** Two fingers, the right or middle button, or a sideways scroll drag the picture so far. */
  default void pan(double right, double down) {}

  /** A pinch or the wheel enlarges the picture about a place. */
  default void zoom(double x, double y, double times) {}
}
