package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.World;
import dev.pekoe.math.DeterminismExempt;
import java.util.Iterator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Says which particular pairs ignore each other. It reads the world each time and keeps nothing, so
 * it comes after every cache of pairs. A released game that never makes an {@code Ignores} has no
 * provider.
 */
public abstract class PairFilter {
  private static final @Nullable PairFilter INSTALLED = load();

  /** False if no pair is ever ignored, which lets a hot loop skip the question. */
  public static boolean isInstalled() {
    return INSTALLED != null;
  }

  /** Whether the entities with two indexes ignore each other. Either may be a grid of tiles. */
  public static boolean ignores(World world, int a, int b) {
    return INSTALLED != null && INSTALLED.rejects(world, a, b);
  }

  /** False if no pair ignores each other at present. It is too slow to ask for each pair. */
  public static boolean mayIgnoreAny(World world) {
    return INSTALLED != null && INSTALLED.mayReject(world);
  }

  /** Takes the ignored pairs out of a list of two indexes a pair, and keeps the order. */
  public static IntList withoutIgnored(World world, IntList pairs) {
    if (INSTALLED != null) {
      INSTALLED.removeRejected(world, pairs);
    }
    return pairs;
  }

  abstract boolean rejects(World world, int a, int b);

  abstract boolean mayReject(World world);

  abstract void removeRejected(World world, IntList pairs);

  @DeterminismExempt("there is at most one provider")
  private static @Nullable PairFilter load() {
    Iterator<PairFilter> found = ServiceLoader.load(PairFilter.class).iterator();
    return found.hasNext() ? found.next() : null;
  }
}
