package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.World;
import dev.pekoe.scenes.Scenes;

/** The scenes. */
public enum Place {
  /** The map of rooms. The {@link Stage} names the one under the cursor. */
  MAP,
  ROOM,
  ENDING;

  public static final Scenes<Place> SCENES = new Scenes<>(values());

  public static Place of(World world) {
    return SCENES.current(world);
  }
}
