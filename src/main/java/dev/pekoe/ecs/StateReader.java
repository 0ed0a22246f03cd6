package dev.pekoe.ecs;

/**
 * Gives a {@link Stateful} service back what it wrote. Each call throws if the next value is of
 * another type.
 */
public interface StateReader {
  /** Reads a whole number. */
  int readInt();

  /** Reads a number. */
  double readDouble();

  /** Reads a flag. */
  boolean readBoolean();

  /** Reads text. */
  String readString();

  /** Reads a handle to an entity. */
  Entity readEntity();

  /** Reads an array, which is the service's own to keep and change. */
  int[] readInts();

  /** The same, for doubles. */
  double[] readDoubles();
}
