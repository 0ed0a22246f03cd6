package dev.pekoe.ecs;

import dev.pekoe.math.Internal;

/** Is shown every value of a world's state, in a fixed order. The hash and the dump are two. */
@Internal
public interface StateVisitor {
  /** Names what the following fields belong to. */
  void subject(String name);

  /** Shows a number. */
  void field(String name, double value);

  /** Shows a whole number. */
  void field(String name, int value);

  /** Shows any other value, as text. */
  void field(String name, String value);

  /** Says that the following fields belong to an entity. */
  void entity(int index, int generation);
}
