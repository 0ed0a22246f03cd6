package dev.pekoe.ecs;

/**
 * A function that runs once in every tick. It must keep all game state in the world, and none in
 * its own fields.
 */
@FunctionalInterface
public interface GameSystem {
  /** Does this system's work for one tick. */
  void run(World world);
}
