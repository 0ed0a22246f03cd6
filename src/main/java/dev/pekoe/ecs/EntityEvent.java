package dev.pekoe.ecs;

import dev.pekoe.internal.Internal;

/**
 * One of the engine's events that may be delivered late, for as long as its entity lives.
 *
 * @hidden
 */
@Internal("scenes and speech hold these back while they pause the game")
public interface EntityEvent {
  /** Whom it is about. */
  Entity entity();
}
