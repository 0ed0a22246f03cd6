package dev.pekoe.graphics;

/** Which part of a line of text is at its x. */
public enum Align {
  /** Its start. */
  LEFT,
  /** Its middle. */
  CENTER,
  /** Its end. */
  RIGHT
}
