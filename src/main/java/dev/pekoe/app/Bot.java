package dev.pekoe.app;

import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;

/** Plays a game from outside: it reads the world and works the same controls as a player. */
@FunctionalInterface
public interface Bot {
  /** Sets the controls for the coming tick. It must not change the world. */
  void play(World world, Controls controls);
}
