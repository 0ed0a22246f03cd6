package dev.pekoe.physics;

import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;

/**
 * The surface of a {@link RigidBody}, a {@link Solid} or a tile grid. If only one of two touching
 * entities has a material, that one is used. If both do, the contact uses the geometric mean of
 * their frictions and the higher restitution. If neither does, friction is 0.6 and nothing bounces.
 *
 * @param friction the coefficient of friction, which is the tangent of the steepest slope that it
 *     stays still on
 * @param restitution the fraction of its speed that a body keeps after a bounce, from 0 to 1
 * @param conveyorSpeed how fast the surface moves clockwise around the shape, in units per second
 */
public record Material(double friction, double restitution, double conveyorSpeed)
    implements Component {
  /** A surface that stands still. */
  public Material(double friction, double restitution) {
    this(friction, restitution, 0);
  }

  /** A belt, whose top carries things to the right at a positive speed. */
  public static Material conveyor(double speed) {
    return new Material(1, 0, speed);
  }
}
