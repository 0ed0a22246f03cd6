package dev.pekoe.ui;

import dev.pekoe.input.Action;

/** A control or a readout in the panel beside a game. Each widget needs a unique label. */
public sealed interface Widget {
  /** The text that the player sees. */
  String label();

  /**
   * A button that presses an action, and shows the action's key.
   *
   * @param label its text
   * @param action the action that it presses
   */
  record Button(String label, Action action) implements Widget {}

  /**
   * A button that shows whether something is on.
   *
   * @param label its text
   * @param action the action that it presses
   * @param on whether it is on now
   */
  record Toggle(String label, Action action, boolean on) implements Widget {}

  /**
   * A field for a whole number, which it sends as a {@code Command} whose name is the label.
   *
   * @param label its name
   * @param value the current value
   * @param min the lowest value that it accepts
   * @param max the highest value that it accepts
   */
  record NumberField(String label, int value, int min, int max) implements Widget {}

  /**
   * Shows a value.
   *
   * @param label its name
   * @param text the value
   */
  record Readout(String label, String text) implements Widget {}
}
