package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Handle;
import dev.pekoe.math.Maths;

/**
 * A handle to an entity. Indexes are reused, each time with a higher generation, so a handle to a
 * despawned entity never refers to the one that replaced it.
 *
 * @param index the entity's slot in the world, which also defines entity order
 * @param generation how many entities have had this index, including this one
 */
public record Entity(int index, int generation) implements Handle {
  /** Generations stay below this, so that an id reads as an index followed by six digits. */
  static final int GENERATIONS = 1_000_000;

  /** The handle as a single whole number, as the console and error messages show it. */
  public double id() {
    return (double) index * GENERATIONS + generation;
  }

  /** The handle with the given {@link #id}. */
  public static Entity withId(double id) {
    int index = Maths.floor(id / GENERATIONS);
    return new Entity(index, Maths.floor(id - (double) index * GENERATIONS));
  }

  @Override
  public String toString() {
    return "entity "
        + (index == 0
            ? Integer.toString(generation)
            : index + Integer.toString(GENERATIONS + generation).substring(1));
  }
}
