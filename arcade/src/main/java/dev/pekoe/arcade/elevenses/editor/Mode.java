package dev.pekoe.arcade.elevenses.editor;

/** What a press on the picture does. */
enum Mode {
  DRAW,
  SURFACE,
  /** Puts down the kind of contraption that has been chosen. */
  ADD,
  MOVE
}
