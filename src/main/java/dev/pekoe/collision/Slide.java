package dev.pekoe.collision;

import dev.pekoe.ecs.Component;

/**
 * Makes an entity stop at {@link Solid} ones and slide along them. {@link Response#slide} writes
 * which of its sides are touching one.
 *
 * @param blockedLeft whether a solid touches its left side
 * @param blockedRight whether a solid touches its right side
 * @param blockedUp whether a solid touches its top
 * @param blockedDown whether it stands on a solid
 */
public record Slide(
    boolean blockedLeft, boolean blockedRight, boolean blockedUp, boolean blockedDown)
    implements Component {
  /** A body that is not blocked on any side yet. */
  public Slide() {
    this(false, false, false, false);
  }
}
