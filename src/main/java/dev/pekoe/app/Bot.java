package dev.pekoe.app;

import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;

/** A computer player. It reads the world and uses the same controls as a person. */
@FunctionalInterface
public interface Bot {
  /** Sets the controls for the next tick. It must not change the world. */
  void play(World world, Controls controls);
}
