package dev.pekoe.physics.internal;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Query;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.Breakable;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Spring;
import java.util.ArrayList;
import java.util.List;

/** Stops a game at the mistakes that physics would otherwise play through without an error. */
public final class UsageCheck {
  private record JointPart(String name, Query misplaced) {}

  private final World world;
  private final List<JointPart> parts = new ArrayList<>();

  /** It is not state. Set-up, on tick 0, may step as often as it likes, to let a pile settle. */
  private int lastStepTick;

  UsageCheck(World world) {
    this.world = world;
    watch("Motor", Motor.class);
    watch("JointLimit", JointLimit.class);
    watch("Spring", Spring.class);
    watch("Breakable", Breakable.class);
  }

  private void watch(String name, Class<? extends Component> part) {
    parts.add(new JointPart(name, world.query(part).without(Joint.class)));
  }

  /** Whether the tick that the world is on has had its step. */
  public boolean hasStepped() {
    return lastStepTick > 0 && lastStepTick == world.tick();
  }

  void beforeStep() {
    if (hasStepped()) {
      throw new IllegalStateException(
          "Physics was stepped twice in one tick, so bodies would move too fast."
              + " Physics.install(world, systems) and Platformer.addTo each add Motion::move, so"
              + " do not add it again.");
    }
    lastStepTick = world.tick();
    for (int i = 0; i < parts.size(); i++) {
      JointPart part = parts.get(i);
      if (part.misplaced().count() > 0) {
        throw new IllegalStateException(
            "The "
                + part.name()
                + " of "
                + part.misplaced().entities().get(0)
                + " does nothing, because that entity is not a joint. Put it on the entity that a"
                + " method of Joints returns.");
      }
    }
  }

  /** A tick may be run again after a restore. */
  void restored() {
    lastStepTick = 0;
  }
}
