package dev.pekoe.ecs;

/** One step of a tick. A system keeps no game state of its own: all of that is in the world. */
@FunctionalInterface
public interface GameSystem {
  /** Does this system's work for one tick. */
  void run(World world);
}
