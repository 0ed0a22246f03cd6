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
  /** A velocity of the given speed, at an angle clockwise from the right. */
  public static Velocity towards(double radians, double speed) {
    return new Velocity(Maths.cos(radians) * speed, Maths.sin(radians) * speed);
  }

  /** The speed, whatever the direction. */
  public double speed() {
    return Maths.length(dx, dy);
  }
}
