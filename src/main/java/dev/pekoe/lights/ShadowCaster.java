package dev.pekoe.lights;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;

/**
 * Tells a {@link Lighting} what blocks light. {@link SolidShadows} does so for solids and tiles.
 */
@FunctionalInterface
public interface ShadowCaster {
  /**
   * Adds the shapes for the frame that is being drawn. You can skip any that lie outside the area
   * which {@code shapes} reports.
   */
  void cast(World world, Graphics graphics, ShadowShapes shapes);
}
