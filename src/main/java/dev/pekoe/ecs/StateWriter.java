package dev.pekoe.ecs;

/**
 * Takes the state of a {@link Stateful} service. The names label the values in {@link World#dump},
 * and are no part of the hash.
 */
public interface StateWriter {
  /** Writes a whole number. */
  void writeInt(String name, int value);

  /** Writes a number. */
  void writeDouble(String name, double value);

  /** Writes a flag. */
  void writeBoolean(String name, boolean value);

  /** Writes text. */
  void writeString(String name, String value);

  /** Writes a handle to an entity, living or not. */
  void writeEntity(String name, Entity value);

  /** Writes a copy of an array. Snapshots share the parts of a long one that stay the same. */
  void writeInts(String name, int[] values);

  /** The same, for doubles. */
  void writeDoubles(String name, double[] values);
}
