package dev.pekoe.graphics;

/**
 * The player's display settings, and how much detail their machine can handle. Only drawing code
 * may use it.
 *
 * @param detail the fraction of optional effects to draw, from 0 to 1. It is lower on a slow
 *     machine
 * @param reducedMotion whether to leave out shake, flashes and moving backgrounds
 * @param highContrast whether to leave out backgrounds and decoration
 * @param behindMenu whether the game is only playing behind the menu, and so should not draw its
 *     score and prompts
 */
public record Display(
    double detail, boolean reducedMotion, boolean highContrast, boolean behindMenu) {
  static final Display FULL = new Display(1, false, false, false);
}
