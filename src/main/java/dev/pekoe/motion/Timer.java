package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.EntityEvent;

/**
 * A countdown on an entity. When it reaches zero, {@link Timers#run} removes it and emits {@link
 * Rang}.
 *
 * @param seconds the time left
 */
public record Timer(double seconds) implements Component {
  /**
   * The event that is emitted when a timer runs out.
   *
   * @param entity the entity that had the timer
   */
  public record Rang(Entity entity) implements EntityEvent {}
}
