package dev.pekoe.physics.internal;

/** A contact or a joint, as far as ordering goes. */
class Constraint {
  /** The indexes of its bodies. The second has a mass, and the world's is -1. */
  int firstIndex;

  int secondIndex;

  /** Whether the first has no mass. */
  boolean grounded;
}
