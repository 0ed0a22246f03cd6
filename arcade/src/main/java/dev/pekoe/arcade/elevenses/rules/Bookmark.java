package dev.pekoe.arcade.elevenses.rules;

/** The moments that the rules go back to. */
enum Bookmark {
  /** Before any track was built. */
  EMPTY,
  /** The starts of the best moment so far, and of those that it replaced. */
  HIGHLIGHT_1,
  HIGHLIGHT_2,
  HIGHLIGHT_3,
  HIGHLIGHT_4,
  HIGHLIGHT_5,
  /** The present, during a look at the past. */
  NOW
}
