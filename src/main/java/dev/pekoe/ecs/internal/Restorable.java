package dev.pekoe.ecs.internal;

/** A service that carries something from tick to tick, and so must be hashed and restored. */
public interface Restorable {
  /** A copy of the service's state, or of a whole world's. */
  interface Saved extends Held {
    /** Puts the state back as it was. May be called any number of times. */
    void restore();

    /** The tick on which a whole world was copied. */
    default int tick() {
      return 0;
    }

    /** Shows what was saved, for the hash of a rewind buffer. */
    default void reveal(StateVisitor visitor) {}
  }

  /** Copies the state. */
  Saved save();

  /** Shows every value that can affect a later tick. */
  void reveal(StateVisitor visitor);

  /** Whether a rewind inside the game takes this service back too. A full restore always does. */
  default boolean rewinds() {
    return true;
  }
}
