package dev.pekoe.ecs.internal.state;

/**
 * A service that calls {@link StateBuffer#keep}, and so must say how those objects become bytes.
 * Only the snapshots of saved runs call these methods, so other games carry none of their code.
 */
public interface KeepsObjects {
  /** Writes an object that the service kept. It must not depend on the service's present state. */
  void writeKept(Object kept, StateOutput out);

  /** Reads what {@link #writeKept} wrote. */
  Object readKept(StateInput in);
}
