package dev.pekoe.arcade.elevenses.rules;

/** The moments that the rules go back to. */
enum Bookmark {
  /** Before any track was built. */
  EMPTY,
  /** The start of the best moment. */
  BEST,
  /** The present, during a look at the past. */
  NOW
}
