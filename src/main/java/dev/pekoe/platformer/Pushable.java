package dev.pekoe.platformer;

import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;

/**
 * Makes a {@link Solid} that walks a crate: a body on the ground pushes it by walking into it, and
 * it pushes the next. It stops when it is let go.
 *
 * @param speed the fastest that it is pushed
 */
public record Pushable(double speed) implements Component {
  /** The preset: 60. */
  public Pushable() {
    this(60);
  }
}
