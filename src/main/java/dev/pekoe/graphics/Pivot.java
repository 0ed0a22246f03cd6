package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.graphics.internal.Arguments;

/**
 * The point of a {@link Sprite} that is put at its position, and that it turns, grows and flips
 * about. It replaces any pivot that the sprite's sheet gives, and may lie outside the image.
 *
 * @param x a share of the width: 0 is the left edge, and 1 the right
 * @param y a share of the height: 0 is the top, and 1 the bottom
 */
public record Pivot(double x, double y) implements Component {
  /** Throws unless both are finite. */
  public Pivot {
    Arguments.finite("A Pivot", x, y);
  }
}
