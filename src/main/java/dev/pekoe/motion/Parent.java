package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;

/**
 * Makes an entity the child of another, like a turret on a tank. {@link Hierarchy#run} sets the
 * child's {@link Position} and {@link Rotation} from its parent's. Despawning the parent despawns
 * the child too.
 *
 * @param entity the parent
 * @param x the offset from the parent's centre along the parent's x axis, in world units
 * @param y the offset along the parent's y axis
 * @param angle the child's angle relative to the parent's, in radians clockwise
 * @param upright whether to ignore the parent's rotation, as a health bar should
 */
public record Parent(Entity entity, double x, double y, double angle, boolean upright)
    implements Component {
  /** Throws if the parent is null. */
  public Parent {
    if (entity == null) {
      throw new IllegalArgumentException("A Parent needs an entity, and was given null");
    }
  }

  /** Creates a link with an offset and a relative angle. */
  public Parent(Entity entity, double x, double y, double angle) {
    this(entity, x, y, angle, false);
  }

  /** Creates a link with an offset. The child has the same angle as its parent. */
  public Parent(Entity entity, double x, double y) {
    this(entity, x, y, 0);
  }

  /** Creates a link that follows the parent's position but ignores its rotation. */
  public static Parent upright(Entity entity, double x, double y) {
    return new Parent(entity, x, y, 0, true);
  }

  /** Returns a copy with another offset. */
  public Parent withPlace(double x, double y) {
    return new Parent(entity, x, y, angle, upright);
  }

  /** Returns a copy with another relative angle. */
  public Parent withAngle(double angle) {
    return new Parent(entity, x, y, angle, upright);
  }
}
