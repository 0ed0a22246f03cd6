package dev.pekoe.arcade.elevenses.model;

/** What the ground is between two of its points. Tracks store the ordinal. */
public enum Surface {
  FLOOR("Floor"),
  /** Nothing at all, between two cliffs. */
  GAP("Gap"),
  /** Wheels have little grip on it. */
  POLISH("Polish"),
  /** Small bumps, which rattle the load. */
  COBBLES("Cobbles");

  public final String label;

  Surface(String label) {
    this.label = label;
  }
}
