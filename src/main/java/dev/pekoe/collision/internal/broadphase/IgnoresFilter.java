package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.Ignores;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Edits;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.InstalledBy;

/** Rejects the pairs in which one entity's {@link Ignores} names the other. */
@InstalledBy(Ignores.class)
public final class IgnoresFilter extends PairFilter {
  @Override
  boolean rejects(World world, int a, int b) {
    Entity first = world.entityAt(a);
    Entity second = world.entityAt(b);
    return first != null
        && second != null
        && (names(world, first, second) || names(world, second, first));
  }

  @Override
  boolean mayReject(World world) {
    return !world.query(Ignores.class).tables().isEmpty() || Edits.isAdding(world, Ignores.class);
  }

  @Override
  void removeRejected(World world, IntList pairs) {
    if (world.query(Ignores.class).tables().isEmpty()) {
      return;
    }
    int[] values = pairs.values;
    int kept = 0;
    for (int at = 0; at < pairs.size; at += 2) {
      if (!rejects(world, values[at], values[at + 1])) {
        values[kept++] = values[at];
        values[kept++] = values[at + 1];
      }
    }
    pairs.size = kept;
  }

  private static boolean names(World world, Entity owner, Entity other) {
    return world.has(owner, Ignores.class)
        && world.get(owner, Ignores.class).others().contains(other);
  }
}
