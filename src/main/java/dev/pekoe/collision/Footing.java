package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Makes an entity that has {@link Slide} walk, under {@link Response#walk}. It stands still on
 * slopes of up to 45 degrees, keeps its speed along x on them, stays on the ground downhill, and is
 * carried by what it stands on. Its velocity is its own, and leaves out the ground's.
 *
 * @param groundDx how fast the ground under it moves along x, or 0 in the air
 * @param groundDy the same along y
 */
public record Footing(double groundDx, double groundDy) implements Component {
  /** The footing of a body that is not on the ground yet. */
  public Footing() {
    this(0, 0);
  }
}
