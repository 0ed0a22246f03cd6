package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;

/**
 * Makes an entity the child of another, as a turret is of its tank. {@link Hierarchy#run} sets the
 * child's {@link Position} and {@link Rotation} from its parent's, and it is despawned with its
 * parent.
 *
 * @param entity the parent
 * @param x how far the child is from its parent's centre, along the parent's own x
 * @param y the same, along the parent's own y
 * @param angle radians, clockwise from the parent's angle
 * @param upright whether the parent counts as not turned, as it should for a health bar
 */
public record Parent(Entity entity, double x, double y, double angle, boolean upright)
    implements Component {
  /** Refuses a null parent. */
  public Parent {
    if (entity == null) {
      throw new IllegalArgumentException("A Parent needs an entity, and was given null");
    }
  }

  /** At a local place and angle. */
  public Parent(Entity entity, double x, double y, double angle) {
    this(entity, x, y, angle, false);
  }

  /** At a local place, and at the parent's angle. */
  public Parent(Entity entity, double x, double y) {
    this(entity, x, y, 0);
  }

  /** At an offset that follows the parent, but does not turn with it. */
  public static Parent upright(Entity entity, double x, double y) {
    return new Parent(entity, x, y, 0, true);
  }

  /** The same, at another local place. */
  public Parent withPlace(double x, double y) {
    return new Parent(entity, x, y, angle, upright);
  }

  /** The same, at another local angle. */
  public Parent withAngle(double angle) {
    return new Parent(entity, x, y, angle, upright);
  }
}
