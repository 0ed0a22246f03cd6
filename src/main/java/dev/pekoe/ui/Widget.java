package dev.pekoe.ui;

import dev.pekoe.input.Action;

/** One control or readout in the panel beside a game. Its label tells it from the others. */
public sealed interface Widget {
  /** What the player reads. */
  String label();

  /**
   * Presses an action, and shows the action's key.
   *
   * @param label its text
   * @param action what it does
   */
  record Button(String label, Action action) implements Widget {}

  /**
   * A button that shows whether something is on.
   *
   * @param label its text
   * @param action what switches it
   * @param on whether it is on now
   */
  record Toggle(String label, Action action, boolean on) implements Widget {}

  /**
   * Takes a whole number, and sends it as a {@code Command} named after the label.
   *
   * @param label its name
   * @param value the number now
   * @param min the least accepted
   * @param max the most accepted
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
