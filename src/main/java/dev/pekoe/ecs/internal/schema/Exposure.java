package dev.pekoe.ecs.internal.schema;

/**
 * Decides for how long one world's columns count as exposed, which means that a game may be writing
 * to their arrays unseen. That lasts until the end of the running or the next tick, since a game
 * must not keep columns from one system to the next.
 */
public final class Exposure {
  /** Set while the engine takes columns only to read them, which does not expose them. */
  public boolean suspended;

  /** Rises at the end of each tick. */
  int period = 1;

  public void endPeriod() {
    period++;
  }
}
