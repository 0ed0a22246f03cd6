package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.motion.Position;

/** What one press goes on to do. Places are in the world, and changes are only previewed. */
interface Drag {
  /** The pointer has moved far enough that the press is no tap. */
  void to(Position at);

  /** The press has ended where it began. */
  default void tap() {}

  /** Whether the picture scrolls when the pointer is at its edge. */
  default boolean scrolls() {
    return true;
  }
}
