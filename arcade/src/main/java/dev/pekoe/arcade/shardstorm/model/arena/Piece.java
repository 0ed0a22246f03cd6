package dev.pekoe.arcade.shardstorm.model.arena;

import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/**
 * One obstacle of a {@link Layout}, and how it moves.
 *
 * @param home the middle of its path
 * @param halfLength 0 for a round one
 * @param angle how it lies at first
 * @param spin radians a second
 * @param swing how far from home it goes, across and down
 * @param start how far round its path it starts, in turns
 */
public record Piece(
    Shape shape,
    Position home,
    double halfLength,
    double angle,
    double spin,
    Position swing,
    double start) {
  /** Radians a second round its path. */
  private static final double SWING_RATE = 0.45;

  private static final double SECONDS_TO_GROW = 0.5;

  /** Shots bank off all three. A bumper also turns them gold, and kicks fragments. */
  public enum Shape {
    PILLAR(66),
    BUMPER(52),
    WALL(22);

    public final double radius;

    Shape(double radius) {
      this.radius = radius;
    }
  }

  public static Piece pillar(double x, double y) {
    return still(Shape.PILLAR, x, y, 0, 0);
  }

  public static Piece bumper(double x, double y) {
    return still(Shape.BUMPER, x, y, 0, 0);
  }

  public static Piece wall(double x, double y, double length, double degrees) {
    return still(Shape.WALL, x, y, length / 2, degrees * Math.PI / 180);
  }

  Piece swinging(double across, double down, double turns) {
    return new Piece(shape, home, halfLength, angle, spin, new Position(across, down), turns);
  }

  Piece spinning(double rate) {
    return new Piece(shape, home, halfLength, angle, rate, swing, start);
  }

  /** Where it is once it has grown, if it never moves. */
  public Obstacle standing() {
    return after(SECONDS_TO_GROW);
  }

  /** Where it is, some seconds after it appeared. */
  Obstacle after(double seconds) {
    Velocity round = Velocity.towards(Maths.TAU * start + SWING_RATE * seconds, 1);
    double grown = Maths.clamp(seconds / SECONDS_TO_GROW, 0, 1);
    return new Obstacle(
        shape,
        new Position(home.x() + swing.x() * round.dx(), home.y() + swing.y() * round.dy()),
        Velocity.towards(angle + spin * seconds, 1),
        halfLength * grown,
        shape.radius * grown,
        new Velocity(-SWING_RATE * swing.x() * round.dy(), SWING_RATE * swing.y() * round.dx()),
        spin);
  }

  private static Piece still(Shape shape, double x, double y, double halfLength, double angle) {
    return new Piece(shape, new Position(x, y), halfLength, angle, 0, new Position(0, 0), 0);
  }
}
