package dev.pekoe.collision;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import java.util.List;

/**
 * Makes an entity and some particular others pass through each other, such as a shell and the tank
 * that fired it. They have no contact, and neither stops, pushes or bounces the other. It is enough
 * for one of the two to name the other.
 *
 * @param others the entities to ignore. One that has been despawned no longer counts
 */
public record Ignores(List<Entity> others) implements Component {
  /** Refuses null, which would otherwise fail in the middle of a tick. */
  public Ignores {
    if (others == null) {
      throw new IllegalArgumentException("Ignores needs a list of entities, and was given null");
    }
  }

  /** Ignores the given entities. */
  public Ignores(Entity... others) {
    this(List.of(others));
  }
}
