package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.EntityEvent;

/**
 * A countdown on an entity. When it ends, {@link Timers#run} removes it and emits {@link Rang}.
 *
 * @param seconds the time left
 */
public record Timer(double seconds) implements Component {
  /**
   * The event of a timer that has ended.
   *
   * @param entity whose timer it was
   */
  public record Rang(Entity entity) implements EntityEvent {}
}
