package dev.pekoe.arcade.elevenses.model;

/** Where a track is. It changes only the art and the music. Tracks store the ordinal. */
public enum Place {
  GARDEN("The garden"),
  /** At night, by lamplight. */
  MANOR("The manor"),
  /** Inside the picture on a blue and white plate. */
  WILLOW("The willow plate");

  public final String label;

  Place(String label) {
    this.label = label;
  }
}
