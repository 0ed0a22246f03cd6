package dev.pekoe.graphics;

/**
 * What the player's machine and settings ask of decoration. Only drawing can read it.
 *
 * @param detail the share of decoration to draw, from 0 to 1; it falls on a slow machine
 * @param reducedMotion whether to leave out shake, flashes and moving backgrounds
 * @param highContrast whether to leave out whatever is behind the action
 * @param behindMenu whether the game is only the menu's background, and so should leave out its
 *     score and prompts
 */
public record Display(
    double detail, boolean reducedMotion, boolean highContrast, boolean behindMenu) {
  static final Display FULL = new Display(1, false, false, false);
}
