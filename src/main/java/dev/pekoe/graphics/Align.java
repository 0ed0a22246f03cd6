package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.Surface;

/** Which part of a line of text is at its x. */
public enum Align {
  /** Its start. */
  LEFT(Surface.Anchor.LEFT),
  /** Its middle. */
  CENTER(Surface.Anchor.CENTER),
  /** Its end. */
  RIGHT(Surface.Anchor.RIGHT);

  final Surface.Anchor anchor;

  Align(Surface.Anchor anchor) {
    this.anchor = anchor;
  }
}
