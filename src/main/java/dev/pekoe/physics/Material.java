package dev.pekoe.physics;

import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;

/**
 * The surface of a {@link RigidBody}, a {@link Solid} or a grid of tiles. If only one of two that
 * meet has a material, it decides. If both have, they use the geometric mean of their frictions and
 * the higher restitution. If neither has, friction is 0.6 and nothing bounces.
 *
 * @param friction the tangent of the steepest slope on which it stays put
 * @param restitution the share of its speed that a bounce keeps, from 0 to 1
 * @param conveyorSpeed how fast the surface runs clockwise round the shape, in units a second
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
