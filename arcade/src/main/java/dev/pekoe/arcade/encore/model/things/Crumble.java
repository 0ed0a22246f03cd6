package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;

/**
 * A ledge that gives way soon after anyone has stood on it, and is gone for the rest of the take.
 *
 * @param ticks how long ago it was first stood on, or 0. This goes on counting once it has gone
 */
public record Crumble(int ticks) implements Component {
  public static final int HOLDS_FOR = 36;

  public boolean isGone() {
    return ticks >= HOLDS_FOR;
  }
}
