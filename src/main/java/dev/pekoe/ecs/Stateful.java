package dev.pekoe.ecs;

/**
 * A service that keeps state from one tick to the next. Snapshots, rewind, rollback and the hash
 * then include that state, as they include components. Add it with {@link World#addService} during
 * set-up.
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
  /** Writes everything that can affect a later tick. It must not change anything. */
  void save(StateWriter out);

  /** Reads back everything that {@link #save} wrote, in the same order. */
  void restore(StateReader in);

  /** Whether an in-game rewind restores this service too. {@link World#restore} always does. */
  default boolean rewinds() {
    return true;
  }
}
