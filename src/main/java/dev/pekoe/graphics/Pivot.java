package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.graphics.internal.Arguments;

/**
 * The point of a {@link Sprite} that is placed at the entity's position. The sprite also rotates,
 * scales and flips about it. It overrides any pivot from the sprite sheet, and can be outside the
 * image.
 *
 * @param x a fraction of the width, where 0 is the left edge and 1 is the right
 * @param y a fraction of the height, where 0 is the top and 1 is the bottom
 */
public record Pivot(double x, double y) implements Component {
  /** Throws unless both are finite. */
  public Pivot {
    Arguments.finite("A Pivot", x, y);
  }
}
