package dev.pekoe.arcade.pong;

import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Computer;
import dev.pekoe.arcade.pong.Court.Paddle;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The systems that move the paddles. */
final class Paddles {
  /** The computer only reads a ball that is this close. */
  private static final double SIGHT = 760;

  private Paddles() {}

  static void followKeys(World world) {
    InputState input = world.service(InputState.class);
    int left = input.axis(Court.LEFT_UP, Court.LEFT_DOWN);
    int right = input.axis(Court.RIGHT_UP, Court.RIGHT_DOWN);
    boolean alone = Court.PLAYERS.in(world) == 1;
    world
        .query(Paddle.class)
        .with(Player.class)
        .forEach(
            (entity, paddle) -> {
              int direction =
                  alone ? Integer.signum(left + right) : paddle.side() == Side.LEFT ? left : right;
              world.set(entity, new Velocity(0, direction * Court.PADDLE_SPEED));
            });
  }

  static void followBall(World world) {
    world
        .query(Paddle.class, Computer.class, Position.class)
        .forEach(
            (entity, paddle, computer, at) -> {
              double gap = target(world, paddle.side(), computer.error(), SIGHT) - at.y();
              // Easing in on the target keeps it from trembling there.
              world.set(
                  entity,
                  new Velocity(
                      0, Maths.clamp(gap * 10, -Court.COMPUTER_SPEED, Court.COMPUTER_SPEED)));
            });
  }

  /** The height to wait at: where an oncoming ball in sight seems bound for, or else the middle. */
  static double target(World world, Side side, double error, double sight) {
    double target = Court.HEIGHT / 2;
    for (Entity ball : world.query(Position.class, Velocity.class, Ball.class).entities()) {
      Position at = world.get(ball, Position.class);
      Velocity velocity = world.get(ball, Velocity.class);
      if (velocity.dx() * side.facing < 0 && Math.abs(at.x() - side.paddleX()) < sight) {
        target = Court.arrivalHeight(at, velocity, side) + error;
      }
    }
    return target;
  }

  /** How far off a guess at a ball is. Faster balls are harder to read. */
  static double misjudge(Rng random, double ballSpeed) {
    return random.between(-1, 1) * ballSpeed * 0.11;
  }
}
