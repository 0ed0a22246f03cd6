package dev.pekoe.physics.internal;

import dev.pekoe.ecs.World;

/** Counts what the cost of a step grows with, for tests outside this package. */
public final class PhysicsWork {
  private PhysicsWork() {}

  /** The pairs of shapes that are near enough to each other to be tested. */
  public static int pairs(World world) {
    return world.service(PhysicsWorld.class).pairs.all.size;
  }

  /** The rows that have been read or compared, and the fixtures that were sorted to find pairs. */
  public static int rowsAndFixtures(World world) {
    PhysicsWorld physics = world.service(PhysicsWorld.class);
    return physics.bodies.rowsRead + physics.edits.rowsCompared() + physics.proxies.indexed;
  }

  /** Does what a step does when most of the caches are unused. A step must follow. */
  public static void dropCaches(World world) {
    world.service(PhysicsWorld.class).dropCaches();
  }

  /** Makes the first query after the next edit read every body. */
  public static void discardEdits(World world) {
    world.service(PhysicsWorld.class).edits.discard();
  }
}
