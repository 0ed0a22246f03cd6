package dev.pekoe.input;

/**
 * Gives the names of the keys or buttons that are bound to actions, for prompts such as "Hold R".
 * They depend on the player's device and bindings, so use them only for drawing, and never in a
 * system.
 */
@FunctionalInterface
public interface Prompts {
  /**
   * Describes the inputs that are bound to the actions, such as "← →" or "Left stick". Returns an
   * empty string if there are none.
   */
  String label(Action... actions);

  /** Like {@link #label}, but gives only the name: "Jump" instead of "the Jump button". */
  default String keyName(Action... actions) {
    return label(actions);
  }
}
