package dev.pekoe.ecs.internal.state;

import org.jspecify.annotations.Nullable;

/**
 * Is shown every value of a world's state, in a fixed order. The hash and the dump are two. Names
 * are for the dump alone. The hash passes over zeros, so show a list's length before the list.
 */
public interface StateVisitor {
  /** Names what the following fields belong to. */
  void subject(String name);

  /** Says that the following fields belong to an entity. */
  void entity(int index, int generation);

  /** Says that the following fields belong to a record, by its place in the order of first use. */
  void record(int number);

  /** Shows a number. */
  void field(String name, double value);

  /** Shows a whole number. */
  void field(String name, int value);

  /** Shows a long. It is no overload, so that no caller's number can come to mean another. */
  void longField(String name, long value);

  /** Shows a flag. */
  void field(String name, boolean value);

  /** Shows text, or that a field has no value. */
  void field(String name, @Nullable String value);

  /** Shows an enum constant. */
  void field(String name, @Nullable Enum<?> value);

  /** Shows a handle to an entity. */
  void handle(String name, int index, int generation);

  /** Shows the inside of the list or the record whose size or presence was the last field. */
  void within(Runnable parts);
}
