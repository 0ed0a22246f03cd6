package dev.pekoe.arcade.pong;

import dev.pekoe.app.Bot;
import dev.pekoe.arcade.pong.Court.Ball;
import dev.pekoe.arcade.pong.Court.Level;
import dev.pekoe.arcade.pong.Court.Paddle;
import dev.pekoe.arcade.pong.Court.Side;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;
import dev.pekoe.input.Player;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;

/** Plays one paddle by its keys. It reacts late and misjudges, so every rally ends. */
final class PongBot implements Bot {
  private static final Level SKILL = Level.NORMAL;
  private static final double CLOSE_ENOUGH = 10;

  private final Rng random;
  private final Side side;
  private double judgedSpeed;
  private double error;
  private int reactsOnTick;

  PongBot(Rng random, Side side) {
    this.side = side;
    this.random = random;
  }

  @Override
  public void play(World world, Controls controls) {
    world
        .query(Ball.class)
        .forEach(
            (entity, ball) -> {
              if (ball.speed() != judgedSpeed) {
                judgedSpeed = ball.speed();
                error = SKILL.misjudge(random, judgedSpeed);
                reactsOnTick = world.tick() + SKILL.reactionTicks;
              }
            });
    world
        .query(Paddle.class, Position.class)
        .with(Player.class)
        .forEach(
            (entity, paddle, at) -> {
              if (paddle.side() == side) {
                double gap =
                    world.tick() < reactsOnTick ? 0 : Paddles.target(world, side, error) - at.y();
                controls.hold(Court.UP, gap < -CLOSE_ENOUGH);
                controls.hold(Court.DOWN, gap > CLOSE_ENOUGH);
              }
            });
  }
}
