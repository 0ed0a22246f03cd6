package dev.pekoe.ecs;

/**
 * Reads back the values that a {@link Stateful} service wrote, in the same order. Each method
 * throws if the next value has another type.
 */
public interface StateReader {
  /** Reads an {@code int}. */
  int readInt();

  /** Reads a {@code double}. */
  double readDouble();

  /** Reads a {@code boolean}. */
  boolean readBoolean();

  /** Reads a string. */
  String readString();

  /** Reads a handle to an entity. */
  Entity readEntity();

  /** Reads an array of ints. It is a new array, which the service may keep and change. */
  int[] readInts();

  /** Reads an array of doubles. It is a new array, which the service may keep and change. */
  double[] readDoubles();
}
