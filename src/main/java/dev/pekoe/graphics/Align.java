package dev.pekoe.graphics;

/** Which part of a line of text is at its x. */
public enum Align {
  /** Its start. */
  LEFT(0),
  /** Its middle. */
  CENTER(0.5),
  /** Its end. */
  RIGHT(1);

  /** How much of the line is left of its x. */
  final double share;

  Align(double share) {
    this.share = share;
  }
}
