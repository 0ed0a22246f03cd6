package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.math.Maths;

/**
 * How fast an entity moves.
 *
 * @param dx world units a second to the right
 * @param dy world units a second downwards
 */
public record Velocity(double dx, double dy) implements Component {
  /**
   * Returns the velocity with this direction and speed. The angle is clockwise from the positive x
   * axis.
   */
  public static Velocity towards(double radians, double speed) {
    return new Velocity(Maths.cos(radians) * speed, Maths.sin(radians) * speed);
  }

  /** The length of the velocity, in world units a second. */
  public double speed() {
    return Maths.length(dx, dy);
  }
}
