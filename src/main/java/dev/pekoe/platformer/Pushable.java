package dev.pekoe.platformer;

import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;

/**
 * Turns a {@link Solid} walker into a crate. A body on the ground pushes it by walking into it, and
 * it pushes the next crate in turn. It stops as soon as the push ends.
 *
 * @param speed the highest speed at which it can be pushed
 */
public record Pushable(double speed) implements Component {
  /** Uses the default speed of 60. */
  public Pushable() {
    this(60);
  }
}
