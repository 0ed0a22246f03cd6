package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import org.jspecify.annotations.Nullable;

/**
 * The service through which a tween or a parent moves a body that pushes others, without knowing
 * collision.
 *
 * @param body the component that such a body has
 * @param sweep what moves it
 * @hidden
 */
@Internal("collision provides it, and tweens use it")
public record KinematicMover(Class<? extends Component> body, Sweep sweep) {
  /** Moves a body. */
  public interface Sweep {
    /** Moves a body to a place, and pushes what is in its way. */
    void to(World world, Entity entity, Position place);
  }

  /** That of a world, or null if the world has no collision. */
  public static @Nullable KinematicMover of(World world) {
    return world.hasService(KinematicMover.class) ? world.service(KinematicMover.class) : null;
  }
}
