package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.input.Pad;

/** Works the screen that is up. The page does it by moving the focus among elements. */
public interface Menu {
  void move(int across, int down, boolean repeat);

  /** Presses what has the focus. */
  void choose();

  /** Presses a choice, from 1. Returns false if there is no such choice. */
  boolean chooseNumber(int number);

  /** Whether the screen's main button has the focus. */
  boolean isOnFirst();

  /** Whether the name field has the focus. */
  boolean isOnName();

  /** Spells the name with a gamepad. Returns whether the input does anything there. */
  boolean spell(Pad input);
}
