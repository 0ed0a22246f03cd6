package dev.pekoe.input;

/**
 * Names the inputs of actions, for prompts such as "Hold R". They depend on the player's device and
 * bindings, so they are for drawing and never for rules.
 */
@FunctionalInterface
public interface Prompts {
  /** What works the actions now, such as "← →" or "Left stick". Empty if nothing does. */
  String label(Action... actions);

  /** The same with no words around it: "Jump" where the label is "the Jump button". */
  default String keyName(Action... actions) {
    return label(actions);
  }
}
