package dev.pekoe.motion.internal;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;

/**
 * The service through which a tween moves a body that pushes others, without knowing collision.
 *
 * @param body the component that such a body has
 */
public record KinematicMover(Class<? extends Component> body, Sweep sweep) {
  /** Moves a body to a place, and pushes what is in its way. */
  public interface Sweep {
    void to(World world, Entity entity, Position place);
  }
}
