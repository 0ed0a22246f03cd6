package dev.pekoe.physics.internal;

import dev.pekoe.ecs.World;

/** Counts what the cost of a step grows with, for tests outside this package. */
public final class PhysicsWork {
  private PhysicsWork() {}

  /** The pairs of shapes that are near enough to each other to be tested. */
  public static int pairs(World world) {
    return world.service(PhysicsWorld.class).pairs.all.size;
  }
}
