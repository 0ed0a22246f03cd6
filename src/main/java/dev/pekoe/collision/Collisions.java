package dev.pekoe.collision;

import dev.pekoe.ecs.World;

/** The collision system. */
public final class Collisions {
  /** The most overlapping pairs in one tick. More is an error, and nearly always a missing mask. */
  public static final int MAX_CONTACTS = 5_000_000;

  private Collisions() {}

  /** Gives a world {@link CollisionEvents} and {@link Space}. A game's world has them already. */
  public static void install(World world) {
    Contacts contacts = new Contacts(world);
    world.addService(contacts);
    world.addService(new CollisionEvents(world, contacts));
    world.addService(new Space(world, contacts.broadPhase));
    world.addService(new Bodies(contacts.broadPhase));
  }

  /** Fills {@link CollisionEvents}. Run it once a tick, right after movement. */
  public static void detect(World world) {
    world.service(Contacts.class).detect();
  }
}
