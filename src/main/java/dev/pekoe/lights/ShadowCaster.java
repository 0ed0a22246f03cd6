package dev.pekoe.lights;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;

/**
 * Tells a {@link Lighting} what blocks light. {@link SolidShadows} does so for solids and tiles.
 */
@FunctionalInterface
public interface ShadowCaster {
  /** Adds the shapes of the frame being drawn. Those outside the shapes' area can be left out. */
  void cast(World world, Graphics graphics, ShadowShapes shapes);
}
