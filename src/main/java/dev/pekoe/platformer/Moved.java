package dev.pekoe.platformer;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.EntityEvent;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * An event for a move that began on this tick, which is useful for sounds and dust.
 *
 * @param body the body that moved
 * @param kind which move it made
 */
public record Moved(Entity body, Kind kind) implements EntityEvent {
  /** The moves that emit an event. */
  public enum Kind {
    /** A jump from the ground, or within coyote time. */
    JUMP,
    /** A jump off a wall. */
    WALL_JUMP,
    /** The start of a dash. */
    DASH,
    /** A drop through a one-way platform. */
    DROP,
    /** A landing. */
    LAND
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("a pause keeps this event while its body lives")
  public Entity entity() {
    return body;
  }

  /** The bodies that have jumped so far in this tick. */
  static Set<Entity> jumpers(World world) {
    Set<Entity> jumpers = new LinkedHashSet<>();
    for (Moved moved : world.events(Moved.class)) {
      if (moved.kind == Kind.JUMP || moved.kind == Kind.WALL_JUMP) {
        jumpers.add(moved.body);
      }
    }
    return jumpers;
  }
}
