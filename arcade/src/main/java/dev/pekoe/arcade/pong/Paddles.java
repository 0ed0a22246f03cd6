package dev.pekoe.arcade.pong;

import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Computer;
import dev.pekoe.arcade.pong.Court.Level;
import dev.pekoe.arcade.pong.Court.Paddle;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The systems that move the paddles. */
final class Paddles {

  private Paddles() {}

  static void followKeys(World world) {
    world
        .query(Paddle.class)
        .with(Player.class)
        .forEach(
            (entity, paddle) -> {
              double direction =
                  InputState.of(world, paddle.side().ordinal()).axis(Court.UP, Court.DOWN);
              world.set(entity, new Velocity(0, direction * Court.PADDLE_SPEED));
            });
  }

  static void followBall(World world) {
    double speed = Level.in(world).speed;
    world
        .query(Paddle.class, Computer.class, Position.class)
        .forEach(
            (entity, paddle, computer, at) -> {
              boolean reacting = world.tick() >= computer.reactsOnTick();
              double gap = reacting ? target(world, paddle.side(), computer.error()) - at.y() : 0;
              // Easing in on the target keeps it from trembling there.
              world.set(entity, new Velocity(0, Maths.clamp(gap * 10, -speed, speed)));
            });
  }

  /** The height to wait at: where an oncoming ball seems bound for, or else the middle. */
  static double target(World world, Side side, double error) {
    double target = Court.HEIGHT / 2;
    for (Entity ball : world.query(Position.class, Velocity.class, Ball.class).entities()) {
      Position at = world.get(ball, Position.class);
      Velocity velocity = world.get(ball, Velocity.class);
      if (velocity.dx() * side.facing < 0) {
        target = Court.arrivalHeight(at, velocity, side) + error;
      }
    }
    return target;
  }
}
