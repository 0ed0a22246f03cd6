package dev.pekoe.arcade.elevenses.model;

/** Where a track is. It changes only the art and the music. Tracks store the ordinal. */
public enum Place {
  GARDEN("The garden"),
  MANOR("The manor"),
  /** At night, by lamplight. */
  ROOFTOPS("The rooftops");

  public final String label;

  Place(String label) {
    this.label = label;
  }
}
