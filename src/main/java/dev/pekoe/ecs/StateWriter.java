package dev.pekoe.ecs;

/**
 * Receives the state of a {@link Stateful} service. The names label the values in {@link
 * World#dump}, and do not affect the hash.
 */
public interface StateWriter {
  /** Writes an {@code int}. */
  void writeInt(String name, int value);

  /** Writes a {@code double}. */
  void writeDouble(String name, double value);

  /** Writes a {@code boolean}. */
  void writeBoolean(String name, boolean value);

  /** Writes a string. */
  void writeString(String name, String value);

  /** Writes a handle to an entity, which need not be alive. */
  void writeEntity(String name, Entity value);

  /** Writes a copy of an array of ints. Snapshots share the unchanged parts of a long array. */
  void writeInts(String name, int[] values);

  /** Writes a copy of an array of doubles. Snapshots share the unchanged parts of a long array. */
  void writeDoubles(String name, double[] values);
}
