package dev.pekoe.testkit;

import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.internal.PhysicsWorld;
import dev.pekoe.tools.check.PhysicsSetUp;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Fails a test on mistakes that a game would otherwise play through without an error. */
final class MistakeCheck {
  /** Reading a game's classes takes a while, so it is done once for each. */
  private static final Map<Class<?>, List<String>> PHYSICS_MISTAKES = new ConcurrentHashMap<>();

  private final Session session;

  MistakeCheck(Session session) {
    this.session = session;
  }

  void afterTick() {
    checkPhysics(session.world());
    if (!session.isOver()) {
      session.game().checkpoint(session.world()).forEach(this::checkCheckpointOption);
    }
  }

  /** Physics itself reports the mistakes that a step can see. These are those that prevent one. */
  private void checkPhysics(World world) {
    if (!world.hasService(PhysicsWorld.class)) {
      if (world.query(RigidBody.class).count() > 0) {
        throw new AssertionError(
            "The world has a RigidBody, but no physics to move it. Call"
                + " Physics.install(world, systems) in setUp.");
      }
    } else if (!world.service(PhysicsWorld.class).usage.hasStepped()) {
      List<String> mistakes =
          PHYSICS_MISTAKES.computeIfAbsent(session.game().getClass(), PhysicsSetUp::check);
      if (!mistakes.isEmpty()) {
        throw new AssertionError(String.join("\n", mistakes));
      }
    }
  }

  private void checkCheckpointOption(String name, int value) {
    try {
      Option option = session.info().option(name);
      option.parse(Integer.toString(value));
    } catch (IllegalArgumentException e) {
      throw new AssertionError(
          "A run could not restart from the checkpoint of tick %d: %s"
              .formatted(session.world().tick(), e.getMessage()),
          e);
    }
  }
}
