package dev.pekoe.physics.internal;

import dev.pekoe.ecs.internal.ShrinkPolicy;

/**
 * Decides when physics should drop its caches and make new ones. Bodies, pairs and their lists
 * refer to each other in too many ways to be shrunk one by one, and a restore already knows how to
 * fill empty ones. Both counts are in objects of about the size of a body.
 */
final class CacheUsage {
  /** This many take about a quarter of a megabyte, which is not worth a slower step. */
  private static final int ALWAYS_KEPT = 512;

  private final ShrinkPolicy policy = new ShrinkPolicy();

  /** Call this once a step. */
  boolean isMostlyUnused(PhysicsWorld physics) {
    int needed =
        physics.bodies.watches.needed()
            + physics.joints.watches.needed()
            + physics.proxies.size()
            + physics.pairs.all.size;
    int held =
        physics.bodies.watches.held()
            + physics.joints.watches.held()
            + physics.proxies.capacity() / 2
            + physics.pairs.all.size
            + physics.pairs.unused();
    // Slots are made for each index that is ever used, so they can pile up though nothing else
    // does.
    held = Math.max(held, physics.bodies.made + physics.joints.made);
    return policy.shouldShrink(needed, held, 1) && held > ALWAYS_KEPT;
  }
}
