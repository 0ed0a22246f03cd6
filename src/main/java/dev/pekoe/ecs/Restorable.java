package dev.pekoe.ecs;

import dev.pekoe.math.Internal;
import java.util.List;

/** A service that carries something from tick to tick, and so must be hashed and restored. */
@Internal
public interface Restorable {
  /** A copy of the service's state. */
  interface Saved {
    /** Puts the service back as it was. May be called any number of times. */
    void restore();

    /** About how much memory the copy takes, without {@link #shared} snapshots. */
    double bytes();

    /** Shows what was saved, for the hash of a rewind buffer. */
    default void reveal(StateVisitor visitor) {}

    /** Snapshots that this copy keeps alive, and that other copies may keep too. */
    default List<Snapshot> shared() {
      return List.of();
    }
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
