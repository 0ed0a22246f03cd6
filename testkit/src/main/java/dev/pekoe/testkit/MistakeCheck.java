package dev.pekoe.testkit;

import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.Breakable;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Spring;
import dev.pekoe.physics.internal.PhysicsWorld;
import java.util.List;

/** Fails a test on mistakes that a game would otherwise play through without an error. */
final class MistakeCheck {
  private static final List<Class<? extends Component>> PARTS_OF_JOINTS =
      List.of(Motor.class, JointLimit.class, Spring.class, Breakable.class);

  private final Session session;
  private int stepsBefore;

  MistakeCheck(Session session) {
    this.session = session;
    stepsBefore = physicsSteps(session.world());
  }

  void afterTick() {
    checkPhysics(session.world());
    if (!session.isOver()) {
      session.game().checkpoint(session.world()).forEach(this::checkCheckpointOption);
    }
  }

  private static int physicsSteps(World world) {
    return world.hasService(PhysicsWorld.class) ? world.service(PhysicsWorld.class).steps : 0;
  }

  private void checkPhysics(World world) {
    if (!world.hasService(Physics.class)) {
      if (world.query(RigidBody.class).count() > 0) {
        throw new AssertionError(
            "The world has a RigidBody, but no physics to move it. Call"
                + " Physics.install(world, systems) in setUp.");
      }
      return;
    }
    int steps = physicsSteps(world) - stepsBefore;
    stepsBefore += steps;
    if (steps > 1) {
      throw new AssertionError(
          "Physics was stepped %d times on tick %d, so bodies move too fast."
                  .formatted(steps, world.tick())
              + " Physics.install(world, systems) already adds Motion::move, so do not add it"
              + " again.");
    }
    for (Class<? extends Component> part : PARTS_OF_JOINTS) {
      List<Entity> misplaced = world.query(part).without(Joint.class).entities();
      if (!misplaced.isEmpty()) {
        throw new AssertionError(
            "The %s of %s does nothing, because that entity is not a joint."
                    .formatted(part.getSimpleName(), misplaced.get(0))
                + " Put it on the entity that a method of Joints returns.");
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
