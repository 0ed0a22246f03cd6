package dev.pekoe.ecs;

/**
 * A service that carries something from tick to tick. Snapshots, rewind, rollback and the hash then
 * follow it, as they follow components. Add it with {@link World#addService} during set-up.
 *
 * <pre>{@code
 * public void save(StateWriter out) {
 *   out.writeInt("coins", coins);
 * }
 *
 * public void restore(StateReader in) {
 *   coins = in.readInt();
 * }
 * }</pre>
 */
public interface Stateful {
  /** Writes all that can affect a later tick, and changes nothing. */
  void save(StateWriter out);

  /** Reads back all that {@link #save} wrote, in the same order. */
  void restore(StateReader in);

  /** Whether a rewind inside the game takes this service back too. A full restore always does. */
  default boolean rewinds() {
    return true;
  }
}
